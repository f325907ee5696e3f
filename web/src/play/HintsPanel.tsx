import type { JSX } from "preact";
import type { BoxesTable, Branch, Route, Text } from "../engine/protocol";
import type { Job } from "../engine/useJob";
import { BranchList } from "../analyse/BranchList";
import { has } from "../state/parts";
import { Awaited } from "../ui/Awaited";
import { Notation } from "../ui/Notation";
import { say } from "../words/play";
import { euros, sentence, t } from "../words/text";

interface Props {
  route: Route;
  parity: BoxesTable["parity"] | undefined;
  moves: Job<Branch[]>;
  reason: Text | undefined;
  onPlay: ((branch: Branch) => void) | undefined;
}

export function HintsPanel({ route, parity, moves, reason, onPlay }: Props): JSX.Element {
  return (
    <section class="panel hints">
      <h2>{t(say.hints)}</h2>
      {reason && has("strategies") && (
        <blockquote aria-live="polite">
          <strong>{t(say.reason)} </strong>
          <Notation text={sentence(reason)} />
        </blockquote>
      )}
      {parity && (
        <dl class="parity">
          <div class="odd">
            <dt>{t(say.oddPlaces)}</dt>
            <dd>{euros(parity[0])}</dd>
          </div>
          <div class="even">
            <dt>{t(say.evenPlaces)}</dt>
            <dd>{euros(parity[1])}</dd>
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
