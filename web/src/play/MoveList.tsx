import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Mistake, Route, Table } from "../protocol";
import { forkOf } from "../state/routes";
import { Notation } from "../ui/Notation";
import { spoken } from "../words/discs";
import { say } from "../words/play";
import { t } from "../words/text";
import { ownerOf } from "./players";

interface Props {
  route: Route;
  /** Of the whole game, moves that can be redone included. */
  log: Table["log"];
  mistakes: Mistake[];
  onChoose: (at: number) => void;
}

export function MoveList({ route, log, mistakes, onChoose }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // Not scrollIntoView, which would also pull a phone's page away from the board.
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo({ top: (current?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [route.at]);
  if (log.length === 0) return <p class="quiet">{t(say.noMoves)}</p>;
  const fork = forkOf(route);
  return (
    <ol class="move-list" ref={list}>
      {log.map(({ seat, short, said }, index) => {
        const { side, name } = ownerOf(route, seat);
        const wrong = mistakes.some(({ at }) => at === index);
        return (
          <li key={index}>
            <button
              type="button"
              class={`side-${side}${index >= fork ? " aside" : ""}`}
              aria-current={index + 1 === route.at ? "step" : undefined}
              onClick={() => onChoose(index + 1)}
            >
              <span class="move-number">{index + 1}</span>
              <Notation text={short} />
              {wrong && <span class="blunder">?</span>}
              <span class="unseen">{` ${t(say.played(name, spoken(t(said), route.soluna)))}${wrong ? ` (${t(say.mistake)})` : ""}`}</span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
