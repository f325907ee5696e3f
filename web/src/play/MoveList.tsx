import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Mistake, Route, Table } from "../protocol";
import { goAndShow } from "../state/address";
import { Notation } from "../ui/Notation";
import { say } from "../words/play";
import { t } from "../words/text";
import { ownerOf } from "./players";

interface Props {
  route: Route;
  /** Of the whole game, moves that can be redone included. */
  log: Table["log"];
  mistakes: Mistake[];
}

export function MoveList({ route, log, mistakes }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // Not scrollIntoView, which would also pull a phone's page away from the board.
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo({ top: (current?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [route.at]);
  if (log.length === 0) return <p class="quiet">{t(say.noMoves)}</p>;
  return (
    <ol class="move-list" ref={list}>
      {log.map(({ seat, short, said }, index) => {
        const { side, name } = ownerOf(route, seat);
        const wrong = mistakes.some(({ at }) => at === index);
        return (
          <li key={index}>
            <button
              type="button"
              class={`side-${side}`}
              aria-current={index + 1 === route.at ? "step" : undefined}
              onClick={() => goAndShow({ ...route, at: index + 1 }, "replace")}
            >
              <span class="move-number">{index + 1}</span>
              <Notation text={short} />
              {wrong && <span class="blunder">?</span>}
              <span class="unseen">{` ${t(say.played(name, t(said)))}${wrong ? ` (${t(say.mistake)})` : ""}`}</span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
