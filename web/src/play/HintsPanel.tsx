import type { JSX } from "preact";
import { BranchList } from "../board/BranchList";
import type { Job } from "../engine/useJob";
import type { Branch, Route, Text, Tints } from "../protocol";
import { Awaited } from "../ui/Awaited";
import { Notation } from "../ui/Notation";
import { say } from "../words/play";
import { euros, sentence, t } from "../words/text";

interface Props {
  route: Route;
  tints: Tints | null;
  moves: Job<Branch[]>;
  reason: Text | null;
  onPlay: ((branch: Branch) => void) | undefined;
}

export function HintsPanel({ route, tints, moves, reason, onPlay }: Props): JSX.Element {
  return (
    <section class="panel hints">
      <h2>{t(say.hints)}</h2>
      {reason && (
        <blockquote aria-live="polite">
          <strong>{t(say.reason)} </strong>
          <Notation text={sentence(reason)} />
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
