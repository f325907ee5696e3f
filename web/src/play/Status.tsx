// Under the table: whose turn it is and what to do, or how the game ended. Screen readers follow it.

import type { ComponentChildren, JSX } from "preact";
import type { Route, Side, Table, Text } from "../protocol";
import { ruleOf, sideOf } from "../state/routes";
import { Notation } from "../ui/Notation";
import { sameSymbol, spoken } from "../words/discs";
import { say } from "../words/play";
import { euros, sentence, t } from "../words/text";
import { isHuman, isYou, subjectOf, ownerOf } from "./players";

interface Props {
  route: Route;
  table: Table;
  thinking: boolean;
  replaying: boolean;
  champion: Side | null;
  refusal: Text | null;
  children: ComponentChildren;
}

function headline({ route, table, thinking, replaying, champion }: Props): Text {
  if (replaying) return say.replaying;
  if (champion !== null)
    return isYou(route, champion) ? say.youWinMatch : say.winsMatch(subjectOf(route, champion));
  if (table.outcome === "draw") return say.draw;
  const side = sideOf(route, table.outcome ?? table.mover);
  const name = subjectOf(route, side);
  if (table.outcome) return isYou(route, side) ? say.youWin : say.wins(name);
  if (isYou(route, side)) return say.yourTurn;
  return thinking && !isHuman(route, side) ? say.thinking(name) : say.turnOf(name);
}

function detail(route: Route, table: Table): string {
  if (table.game === "boxes") {
    const [ahead, behind] =
      table.outcome === "second" ? (["second", "first"] as const) : (["first", "second"] as const);
    if (table.outcome) return t(say.finalScore(euros(table.totals[ahead]), euros(table.totals[behind])));
    return t(route.circle && route.at === 0 ? say.howToOpen : say.howToTake);
  }
  const how = say.howToStack(ruleOf(route.rule).partner);
  return `${t(table.outcome ? say.noMoveLeft : route.soluna ? sameSymbol(how) : how)} ${t(route.misere ? say.lastLoses : say.lastWins)}`;
}

export function Status(props: Props): JSX.Element {
  const { route, table, refusal, children } = props;
  const last = table.log.at(-1);
  return (
    <div class={table.outcome ? "status over" : "status"}>
      <div role="status" aria-atomic="true">
        {last && (
          <span class="unseen">
            {t(say.played(ownerOf(route, last.seat).name, spoken(t(last.said), route.soluna)))}{" "}
          </span>
        )}
        <strong>{t(headline(props))}</strong>{" "}
        <p class={refusal ? "refusal" : undefined}>
          <Notation
            text={refusal ? sentence(route.soluna ? sameSymbol(refusal) : refusal) : detail(route, table)}
          />
        </p>
      </div>
      {children}
    </div>
  );
}
