import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Text } from "../protocol";
import { say } from "../words/general";
import { t } from "../words/text";
import { Button } from "./Button";

interface Props {
  title: Text;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // The back button changes the page that the dialog is about.
    addEventListener("hashchange", onClose);
    return () => {
      removeEventListener("hashchange", onClose);
      // Once the dialog is gone, since nothing behind it can take the focus until then.
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus({ preventScroll: true }));
    };
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClose}>
      <div class="dialog-head">
        <h2 id={heading}>{t(title)}</h2>
        <Button look="bare" icon="close" label={say.close} onClick={onClose} />
      </div>
      <div class="stack">{children}</div>
    </dialog>
  );
}
