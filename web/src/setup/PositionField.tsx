import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { attempt } from "../engine/library";
import { useDraft } from "../state/drafts";
import { TextField } from "../ui/fields";
import { Discs } from "../ui/Notation";
import { spoken } from "../words/discs";
import { say } from "../words/study";
import { t } from "../words/text";
import { useValidity, type StartField } from "./startField";

/** An empty `value` is a table that has been cleared. */
export function PositionField({ view, value, onChange, onValidity }: StartField): JSX.Element {
  // A position cannot mix symbols and letters, and there are only four symbols.
  const discs = useContext(Discs) && !/[E-W]/.test(value);
  const [text, setDraft] = useDraft(
    `${view} position`,
    value,
    spoken(value, discs).replaceAll("\u00a0", " "),
  );
  const reply = attempt("readPosition", { text });
  useValidity("answer" in reply, onValidity);
  function type(typed: string): void {
    const read = attempt("readPosition", { text: typed });
    setDraft(typed, "answer" in read ? read.answer.text : value);
    if ("answer" in read) onChange(read.answer.text);
  }
  return (
    <TextField
      label={say.position}
      value={text}
      onChange={type}
      failure={"failure" in reply && (text || value) ? reply.failure : null}
      example={t(discs ? say.discsExample : say.positionExample)}
    />
  );
}
