// A form whose fields are tested together, and the panel that shows what came of them.

import type { ComponentChildren, JSX } from "preact";
import { showResult } from "../browser/attention";
import type { Job } from "../engine/useJob";
import type { Failure, Field, Route, Text } from "../protocol";
import type { Building } from "../setup/builder/Builder";
import { go } from "../state/address";
import { useDraft } from "../state/drafts";
import { Button } from "../ui/Button";
import { say } from "../words/experiment";
import { t } from "../words/text";

export interface Trial<Name extends Field> {
  /** What the address holds, which is what is tested. */
  tested: Record<Name, string>;
  isTested: boolean;
  bound: (name: Name, failure: Failure | null) => Building;
  /** Tests what is typed, with other changes to the route. */
  test: (changes?: Partial<Route>, how?: "replace") => void;
}

export function useTrial<Name extends Field>(route: Route, usual: Record<Name, string>): Trial<Name> {
  const names = Object.keys(usual) as Name[];
  const tested = { ...usual };
  for (const name of names) tested[name] = route.fields[name] ?? usual[name];
  const [draft, setDraft] = useDraft(`${route.game} ${names.join()}`, JSON.stringify(tested), tested);
  function submit(typed: Record<Name, string>, changes: Partial<Route> = {}, how?: "replace"): void {
    const fields = { ...route.fields, ...changes.fields };
    for (const name of names) fields[name] = typed[name] || usual[name] ? typed[name] : undefined;
    setDraft(typed, JSON.stringify(typed));
    go({ ...route, ...changes, fields }, how);
  }
  return {
    tested,
    isTested: names.every((name) => draft[name] === tested[name]),
    test: (changes, how) => submit(draft, changes, how),
    bound: (name, failure) => ({
      value: draft[name],
      failure: failure?.field === name && draft[name] === tested[name] ? failure : null,
      onChange: (text) => setDraft({ ...draft, [name]: text }),
      onBuild: (text, isAddition) => {
        submit({ ...draft, [name]: text });
        if (isAddition) showResult();
      },
    }),
  };
}

interface Props {
  trial: Pick<Trial<Field>, "isTested" | "test">;
  job: Job<unknown>;
  /** What stands in for the result while there is nothing to test. */
  waiting: Text;
  form: ComponentChildren;
  /** The form's button, and what asks for it to be pressed. */
  words?: Record<"test" | "untested", Text>;
  children: ComponentChildren;
}

export function TrialBench({ trial, job, waiting, form, words = say, children }: Props): JSX.Element {
  const obstacle = !trial.isTested
    ? words.untested
    : job.failure?.field
      ? say.correctField
      : job.status === "idle" && waiting;
  return (
    <div class="bench even trial">
      <form
        class="panel"
        onSubmit={(event) => {
          event.preventDefault();
          trial.test();
          showResult();
        }}
      >
        {form}
        <Button look="primary" icon="experiment" label={words.test} />
      </form>
      <div class="panel headline result" aria-live="polite">
        {obstacle ? <p class="quiet">{t(obstacle)}</p> : children}
      </div>
    </div>
  );
}
