// A player's name plate, with the total or the rounds won.

import type { JSX } from "preact";
import { catalogue } from "../engine/library";
import type { Route, Side, Table } from "../protocol";
import { computers, HUMAN, sideOf } from "../state/routes";
import { Icon } from "../ui/Icon";
import { say } from "../words/play";
import { capitalised, euros, t } from "../words/text";
import { nextPlayers, seatPlayers } from "./nextGame";
import { isHuman, nameOf } from "./players";

interface Props {
  route: Route;
  table: Table;
  side: Side;
  rounds: number | undefined;
  /** Whether the player can be changed. */
  open: boolean;
}

export function Plate({ route, table, side, rounds, open }: Props): JSX.Element {
  const seat = route.starter === side ? "first" : "second";
  const active = table.outcome ? table.outcome === seat : sideOf(route, table.mover) === side;
  const options = [{ name: HUMAN, label: say.human }, ...computers(route)];
  const players = open ? nextPlayers(route) : route.players;
  const seatPlayer = (name: string): void =>
    seatPlayers(route, side === 0 ? [name, players[1]] : [players[0], name]);
  const isScored = table.game === "boxes" || rounds !== undefined;
  return (
    <div class={`plate side-${side}${active ? " active" : ""}${isScored ? " scored" : ""}`}>
      <span class="avatar">
        <Icon name={table.outcome === seat ? "cup" : isHuman(route, side) ? "human" : "computer"} />
      </span>
      <div class="plate-who">
        <strong>{nameOf(route, side)}</strong>
        {open && options.length > 1 && (
          <select
            aria-label={t(say.seats[side])}
            value={players[side]}
            onChange={(event) => seatPlayer(event.currentTarget.value)}
          >
            {options.map(({ name, label }) => (
              <option key={name} value={name}>
                {capitalised(label)}
              </option>
            ))}
          </select>
        )}
      </div>
      {table.game === "boxes" && <span class="total">{euros(table.totals[seat])}</span>}
      {rounds !== undefined && (
        <span class="total pips" role="img" aria-label={t(say.rounds(rounds))}>
          {Array.from({ length: catalogue().roundsToWin }, (_, index) => (
            <i key={index} class={index < rounds ? "won" : undefined} />
          ))}
        </span>
      )}
    </div>
  );
}
