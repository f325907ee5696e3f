import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { save } from "../browser/files";
import { copyOfPage, has, offerOf, PARTS } from "../browser/parts";
import type { Part, Route } from "../protocol";
import { linkTo } from "../state/address";
import { lacking } from "../state/choices";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Tick } from "../ui/fields";
import { say } from "../words/help";
import { t } from "../words/text";

function Link({ route }: { route: Route }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const link = location.href.replace(/#.*/, "") + linkTo(route);
  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      // Without the clipboard, the link stays selected, ready to be copied by hand.
    }
  }
  return (
    <>
      <div class="row link">
        <label class="field">
          <span>{t(say.link)}</span>
          <input type="text" readOnly value={link} ref={field} />
        </label>
        <Button
          icon={copied ? "tick" : "share"}
          label={copied ? say.copied : say.copy}
          onClick={() => void copy()}
        />
      </div>
      {location.protocol === "file:" && <p class="quiet">{t(say.localLink)}</p>}
    </>
  );
}

function ClassCopy({ route }: { route: Route }): JSX.Element {
  const [kept, setKept] = useState<Part[]>(PARTS.filter(has));
  const [here, setHere] = useState(false);
  const isBarred = (part: Part): boolean => !offerOf([...kept, part])(part);
  const missing = here ? lacking(route, offerOf(kept)) : undefined;
  const hasGame = kept.includes("babylon") || kept.includes("boxes");
  const saveCopy = (): void =>
    save(t(say.copyName), copyOfPage(kept, here ? linkTo(route) : ""), "text/html");
  return (
    <fieldset class="stack">
      <legend>
        <h3>{t(say.classCopy)}</h3>
      </legend>
      <p class="quiet">{t(say.classCopyExplained)}</p>
      <div class="parts">
        {PARTS.filter(has).map((part) => (
          <Tick
            key={part}
            label={say.parts[part]}
            value={kept.includes(part) && !isBarred(part)}
            disabled={isBarred(part)}
            onChange={(on) => setKept(on ? [...kept, part] : kept.filter((other) => other !== part))}
          />
        ))}
      </div>
      <div class="row spread">
        <Tick label={say.openHere} value={here} onChange={setHere} />
        <Button
          look="primary"
          icon="save"
          label={say.saveCopy}
          disabled={!hasGame || missing !== undefined}
          onClick={saveCopy}
        />
      </div>
      {!hasGame && (
        <p class="problem" role="alert">
          {t(say.keepOneGame)}
        </p>
      )}
      {missing && (
        <p class="problem" role="alert">
          {t(say.notKept(say.parts[missing]))}
        </p>
      )}
    </fieldset>
  );
}

export function Share({ route, onClose }: { route: Route; onClose: () => void }): JSX.Element {
  return (
    <Dialog title={say.share} onClose={onClose}>
      <Link route={route} />
      <ClassCopy route={route} />
    </Dialog>
  );
}
