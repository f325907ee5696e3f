import type { JSX } from "preact";
import { attempt } from "../engine/library";
import { useDraft } from "../state/drafts";
import { TextField } from "../ui/fields";
import { say } from "../words/study";
import { t } from "../words/text";
import { useValidity, type StartField } from "./startField";

export function PositionField({ view, value, onChange, onValidity }: StartField): JSX.Element {
  const [text, setDraft] = useDraft(`${view} position`, value, value);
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
      failure={"failure" in reply ? reply.failure : null}
      example={t(say.positionExample)}
    />
  );
}
