// The builder for which stacks may be joined, with the moves that it allows.

import type { JSX } from "preact";
import { attempt } from "../engine/library";
import type { OwnRule, Reply, Text } from "../protocol";
import { useDraft } from "../state/drafts";
import { ruleOf } from "../state/routes";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { say } from "../words/research";
import { sentence, t } from "../words/text";
import { Builder, Names, type Building } from "./builder/Builder";

const REAL_RULE = "same_colour or moved == onto";

function read(formula: string): Reply<OwnRule> | null {
  return formula.trim() ? attempt("ownRule", { formula }) : null;
}

/** What is being built from a rule, and the rule that it makes, if any. `follow` is told of each such rule. */
export function useOwnRule(rule: string, follow?: (rule: string) => void): [Building, OwnRule | null] {
  const [value, setDraft] = useDraft(
    follow ? "own rule" : "next rule",
    rule,
    ruleOf(rule).formula ?? REAL_RULE,
  );
  const reply = read(value);
  function onChange(formula: string): void {
    const made = follow && read(formula);
    const name = made && "answer" in made ? made.answer.name : rule;
    setDraft(formula, name);
    if (name !== rule) follow?.(name);
  }
  const failure = reply && "failure" in reply ? reply.failure : null;
  return [{ value, failure, onChange, onBuild: onChange }, reply && "answer" in reply ? reply.answer : null];
}

export function RuleBuilder({ building }: { building: Building }): JSX.Element {
  return (
    <>
      <Builder subject="move" label={say.mayJoin} {...building} />
      <Names subject="move" />
    </>
  );
}

function Allowed({ title, rows }: { title: Text; rows: boolean[][] }): JSX.Element {
  return (
    <table class="allowed">
      <caption>{t(title)}</caption>
      <tbody>
        <tr>
          <td />
          {rows.map((_, onto) => (
            <th key={onto} scope="col">
              {onto + 1}
            </th>
          ))}
        </tr>
        {rows.map((row, moved) => (
          <tr key={moved}>
            <th scope="row">{moved + 1}</th>
            {row.map((allowed, onto) => (
              <td key={onto} class={allowed ? "yes" : undefined}>
                {allowed && <Icon name="tick" />}
                <span class="unseen">{t(allowed ? say.allowed : say.forbidden)}</span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function AllowedMoves({ rule }: { rule: OwnRule }): JSX.Element {
  const canOpen = rule.alike[0]?.[0] === true || rule.unlike[0]?.[0] === true;
  return (
    <>
      <div class="row allowed-moves">
        <Allowed title={say.alike} rows={rule.alike} />
        <Allowed title={say.unlike} rows={rule.unlike} />
      </div>
      <p class="quiet">{t(say.allowedExplained)}</p>
      {[...rule.notes, ...(canOpen ? [] : [say.noOpening])].map((note) => (
        <p key={note.en} class="note">
          {sentence(note)}
        </p>
      ))}
    </>
  );
}

interface Props {
  rule: string;
  onChoose: (rule: string) => void;
  onClose: () => void;
}

export function OwnRuleDialog({ rule, onChoose, onClose }: Props): JSX.Element {
  const [building, made] = useOwnRule(rule);
  return (
    <Dialog title={say.myRules} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          // The dialog may stand inside another form.
          event.stopPropagation();
          if (!made) return;
          onChoose(made.name);
          onClose();
        }}
      >
        <RuleBuilder building={building} />
        <Button look="primary" icon="tick" label={say.useRule} disabled={!made} />
        {made && <AllowedMoves rule={made} />}
      </form>
    </Dialog>
  );
}
