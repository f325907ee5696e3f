import type { JSX } from "preact";
import { attempt } from "../engine/library";
import { TextField } from "../ui/fields";
import { Problem } from "../ui/Problem";
import { useDraft, useValidity, type StartField } from "../ui/useDraft";
import { say } from "../words/study";
import { t } from "../words/text";

export function PositionField({ value, onChange, onValidity }: StartField): JSX.Element {
  const [text, setDraft] = useDraft(value);
  const reply = attempt("readPosition", { text });
  useValidity("answer" in reply, onValidity);
  function type(typed: string): void {
    const read = attempt("readPosition", { text: typed });
    setDraft(typed, "answer" in read ? read.answer.text : value);
    if ("answer" in read) onChange(read.answer.text);
  }
  return (
    <>
      <TextField
        label={say.position}
        value={text}
        onChange={type}
        invalid={"failure" in reply}
        example={t(say.positionExample)}
      />
      {"failure" in reply && <Problem failure={reply.failure} />}
    </>
  );
}
