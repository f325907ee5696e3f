// Builds a formula from ready-made conditions. The formula is the only state, so the two stay in step.

import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import type { Subject, Text } from "../../protocol";
import { Button } from "../../ui/Button";
import { TextField, type Typing } from "../../ui/fields";
import { say } from "../../words/research";
import { t } from "../../words/text";
import { casesOf, formulaOf, readyMade, type Cases } from "./clauses";
import { Menu } from "./Menu";

export interface Building extends Pick<Typing, "value" | "failure" | "onChange"> {
  /** A change made with the buttons, which is never half-finished. */
  onBuild: (formula: string, isAddition: boolean) => void;
}

interface Props extends Building {
  subject: Subject;
  /** The beginning of the sentence. */
  label: Text;
}

function Clause({ subject, clause }: { subject: Subject; clause: string }): JSX.Element {
  const known = readyMade(subject, clause);
  return known ? <span>{t(known.words)}</span> : <code>{clause}</code>;
}

/** The same sentence, only to be read. */
export function InWords({ subject, label, value }: Pick<Props, "subject" | "label" | "value">): JSX.Element {
  const cases = casesOf(subject, value);
  if (!cases && subject === "end") return <code>{value}</code>;
  return (
    <p class="in-words">
      {t(label).replace("…", "")}{" "}
      {(cases ?? [[value]]).map((clauses, at) =>
        clauses.map((clause, index) => (
          <Fragment key={`${at} ${index}`}>
            {index > 0 ? ` ${t(say.and)} ` : at > 0 && `, ${t(say.or)} `}
            <Clause subject={subject} clause={clause} />
          </Fragment>
        )),
      )}
      .{subject === "end" && ` ${t(say.elseRight)}`}
    </p>
  );
}

export function Builder({ subject, label, onBuild, ...typing }: Props): JSX.Element {
  const [growing, setGrowing] = useState<number | null>(null);
  const cases = casesOf(subject, typing.value);
  const shown = cases ?? [[typing.value]];
  const change = (at: number, clauses: string[]): void => {
    const next: Cases = [...shown.slice(0, at), clauses, ...shown.slice(at + 1)];
    onBuild(formulaOf(subject, next), clauses.length > (shown[at]?.length ?? 0));
  };
  return (
    <fieldset class="builder stack">
      <legend class="lead">{t(!cases && subject === "end" ? say.followFormula : label)}</legend>
      {shown.map((clauses, at) => (
        <Fragment key={at}>
          {at > 0 && <strong class="joiner">{t(say.or)}</strong>}
          <ul class="case">
            {clauses.map((clause, index) => (
              <li key={index}>
                {index > 0 && <strong class="joiner">{t(say.and)}</strong>}
                <Clause subject={subject} clause={clause} />
                <Button
                  look="bare"
                  icon="close"
                  label={say.remove}
                  onClick={() => change(at, [...clauses.slice(0, index), ...clauses.slice(index + 1)])}
                />
              </li>
            ))}
          </ul>
          {cases && (
            <div class="row">
              <Button icon="plus" label={say.addAnd} onClick={() => setGrowing(at)} />
              {at === cases.length - 1 && (
                <Button icon="plus" label={say.addOr} onClick={() => setGrowing(cases.length)} />
              )}
            </div>
          )}
        </Fragment>
      ))}
      {shown.length === 0 && <Button icon="plus" label={say.chooseCondition} onClick={() => setGrowing(0)} />}
      {subject === "end" && cases && <p class="lead">{t(say.elseRight)}</p>}
      <TextField label={say.asFormula} wraps {...typing} />
      {growing !== null && (
        <Menu
          subject={subject}
          onClose={() => setGrowing(null)}
          onChoose={(clause) => {
            change(growing, [...(shown[growing] ?? []), clause]);
            setGrowing(null);
          }}
        />
      )}
    </fieldset>
  );
}

export function Names({ subject }: { subject: Subject }): JSX.Element {
  return (
    <details>
      <summary>{t(say.howToWrite)}</summary>
      <p class="quiet">
        {t(say.names[subject === "claim" ? "position" : subject])} {t(say.operators)}
      </p>
    </details>
  );
}
