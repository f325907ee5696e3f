import type { JSX } from "preact";
import { Miniature } from "../board/Miniature";
import { Mark } from "../ui/Mark";
import { Several } from "../ui/Several";
import { say } from "../words/study";
import { t } from "../words/text";

interface Props {
  targets: string[];
  discs: boolean;
  /** The indices of the targets that the game went through. */
  reached?: (number | null)[];
}

export function Card({ targets, discs, reached = [] }: Props): JSX.Element {
  return (
    <>
      <p class="quiet">{t(discs ? say.discsCardExplained : say.cardExplained)}</p>
      <Several class="card" items={targets}>
        {(target, index) => (
          <div class={reached.includes(index) ? "aim reached" : "aim"}>
            <Miniature position={target} discs={discs} />
            {reached.includes(index) && (
              <>
                <Mark good />
                <span class="unseen">{t(say.reached)}</span>
              </>
            )}
          </div>
        )}
      </Several>
    </>
  );
}
