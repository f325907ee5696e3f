import type { JSX } from "preact";
import { BranchList } from "../board/BranchList";
import { Reason } from "../board/Reason";
import type { Job } from "../engine/useJob";
import type { Branch, Route, Table, Text, Tints } from "../protocol";
import { Awaited } from "../ui/Awaited";
import { say } from "../words/play";
import { euros, t } from "../words/text";
import { Advice } from "./Advice";

interface Props {
  route: Route;
  table: Table;
  tints: Tints | null;
  moves: Job<Branch[]>;
  reason: Text | null;
  onPlay: ((branch: Branch) => void) | undefined;
}

export function HintsPanel({ route, table, tints, moves, reason, onPlay }: Props): JSX.Element {
  const canWin = moves.answer?.some(({ judgement, seat }) => judgement?.outcome === seat);
  return (
    <section class="panel hints">
      <h2>{t(say.hints)}</h2>
      {onPlay && canWin && table.game === "babylon" && <Advice route={route} table={table} />}
      {reason && (
        <blockquote aria-live="polite">
          <strong>{t(say.reason)} </strong>
          <Reason text={reason} />
        </blockquote>
      )}
      {tints && (
        <dl class="parity">
          <div class="odd">
            <dt>{t(say.oddPlaces)}</dt>
            <dd>{euros(tints.odd)}</dd>
          </div>
          <div class="even">
            <dt>{t(say.evenPlaces)}</dt>
            <dd>{euros(tints.even)}</dd>
          </div>
        </dl>
      )}
      <Awaited job={moves}>
        {(branches) =>
          route.game === "boxes" ? (
            <p class="quiet">{t(say.worthExplained)}</p>
          ) : (
            <BranchList branches={branches} onChoose={onPlay} />
          )
        }
      </Awaited>
    </section>
  );
}
