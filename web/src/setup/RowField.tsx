import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { attempt, catalogue } from "../engine/library";
import type { RowReading, Text } from "../protocol";
import { Select, TextField } from "../ui/fields";
import { Problem } from "../ui/Problem";
import { useDraft, useValidity, type StartField } from "../ui/useDraft";
import { say } from "../words/study";
import { sentence, t } from "../words/text";

const UNSETTLED: RowReading = { countFirst: null, header: null, decimal: null, column: null };
const YES_OR_NO: [boolean | null, Text][] = [
  [null, say.unsure],
  [true, say.yes],
  [false, say.no],
];
const MARKS: [RowReading["decimal"], Text][] = [
  [null, say.unsure],
  ["comma", say.comma],
  ["point", say.point],
];

export function RowField({ value, onChange, onValidity }: StartField): JSX.Element {
  const [text, setDraft] = useDraft(value);
  const { controls } = catalogue();
  const [settled, setSettled] = useState(UNSETTLED);
  // The settings are about a paste, not about a row that the page wrote itself.
  const reading = text === value ? UNSETTLED : settled;
  const reply = useMemo(() => attempt("readRow", { text, reading }), [text, reading]);
  useValidity("answer" in reply, onValidity);

  function read(typed: string, changes: Partial<RowReading> = {}): void {
    const next = { ...reading, ...changes };
    const outcome = attempt("readRow", { text: typed, reading: next });
    const row = "answer" in outcome ? outcome.answer.row : value;
    setSettled(next);
    setDraft(typed, row);
    if (row !== value) onChange(row);
  }

  const isPlain =
    "answer" in reply &&
    reply.answer.notes.length === 0 &&
    Object.values(reading).every((setting) => setting === null);
  return (
    <>
      <TextField label={say.row} lines={2} value={text} onChange={read} invalid={"failure" in reply} />
      {"failure" in reply && <Problem failure={reply.failure} />}
      {"answer" in reply &&
        reply.answer.notes.map((note) => (
          <p key={note.en} class="note" role="status">
            {sentence(note)}
          </p>
        ))}
      {!isPlain && (
        <details>
          <summary>{t(say.howToRead)}</summary>
          <div class="row">
            <Select
              label={controls.countFirst}
              value={reading.countFirst}
              options={YES_OR_NO}
              onChange={(countFirst) => read(text, { countFirst })}
            />
            <Select
              label={controls.header}
              value={reading.header}
              options={YES_OR_NO}
              onChange={(header) => read(text, { header })}
            />
            <Select
              label={controls.decimal}
              value={reading.decimal}
              options={MARKS}
              onChange={(decimal) => read(text, { decimal })}
            />
            <TextField
              label={controls.column}
              value={reading.column ?? ""}
              onChange={(column) => read(text, { column: column || null })}
            />
          </div>
        </details>
      )}
    </>
  );
}
