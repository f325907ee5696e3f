import type { JSX } from "preact";
import { Miniature } from "../board/Miniature";
import type { Game } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Notation } from "../ui/Notation";
import { say } from "../words/help";
import { t } from "../words/text";

const EXAMPLES = [
  [say.sameColour, "A3, A", "A4"],
  [say.sameHeight, "B2, C2", "B4"],
] as const;

export function Rules({ game, onClose }: { game: Game; onClose: () => void }): JSX.Element {
  return (
    <Dialog title={say.rules} onClose={onClose}>
      {game === "babylon" && (
        <div class="row examples">
          {EXAMPLES.map(([name, before, after]) => (
            <div key={before} class="note exhibit">
              <h3>{t(name)}</h3>
              <div class="row gap">
                <Miniature position={before} />
                <Icon name="unfold" />
                <Miniature position={after} />
              </div>
            </div>
          ))}
        </div>
      )}
      {say[game].map((paragraph) => (
        <p key={paragraph.en}>
          <Notation text={t(paragraph)} />
        </p>
      ))}
      <details class="licences">
        <summary>{t(say.licences)}</summary>
        <pre lang="en">{document.querySelector<HTMLTemplateElement>("#licences")?.content.textContent}</pre>
      </details>
    </Dialog>
  );
}
