// Tests a conjecture over a range of starts.

import type { JSX } from "preact";
import { Miniature } from "../board/Miniature";
import { useJob } from "../engine/useJob";
import type { Claim, Finding, Route, Setup } from "../protocol";
import { RulesFields } from "../setup/RulesFields";
import { choose, go } from "../state/address";
import { useDraft } from "../state/drafts";
import { setupOf } from "../state/routes";
import { Awaited } from "../ui/Awaited";
import { Button } from "../ui/Button";
import { TextField, type Typing } from "../ui/fields";
import { Mark } from "../ui/Mark";
import { Notation } from "../ui/Notation";
import { say } from "../words/experiment";
import { sentence, t } from "../words/text";
import { openStart } from "./Winners";

const USUAL: Claim = { formula: "tablets % 2 == 0", where: "", colours: "1..3", tablets: "1..16" };

function Found({ setup, finding }: { setup: Setup; finding: Finding }): JSX.Element {
  const { counterexample: found } = finding;
  return (
    <>
      <h2>
        <Mark good={!found} /> {t(found ? say.counterexample : say.holds)}
      </h2>
      {found && (
        <div class="exhibit">
          <Miniature position={found.position} />
        </div>
      )}
      <p>
        <Notation text={sentence(finding.sentence)} />
      </p>
      {finding.notes.map((note) => (
        <p key={note.en} class="note">
          {sentence(note)}
        </p>
      ))}
      {!found && <p class="quiet">{t(say.notAProof)}</p>}
      {found?.playable && (
        <div class="row">
          <Button icon="play" label={say.playIt} onClick={() => openStart(setup, found.position, "play")} />
          <Button
            icon="analyse"
            label={say.analyseIt}
            onClick={() => openStart(setup, found.position, "analyse")}
          />
        </div>
      )}
    </>
  );
}

export function Formula({ route }: { route: Route }): JSX.Element {
  const setup = setupOf(route, []);
  const {
    formula = USUAL.formula,
    where = USUAL.where,
    colours = USUAL.colours,
    tablets = USUAL.tablets,
  } = route.fields;
  const tested = { formula, where, colours, tablets };
  const [claim, setDraft] = useDraft("claim", JSON.stringify(tested), tested);
  const job = useJob("check", { setup, claim: tested });
  const bound = (name: keyof Claim): Omit<Typing, "label"> => ({
    value: claim[name],
    failure: job.failure?.field === name && claim[name] === tested[name] ? job.failure : null,
    onChange: (text) => setDraft({ ...claim, [name]: text }),
  });
  const isTested = JSON.stringify(claim) === JSON.stringify(tested);
  return (
    <div class="bench even">
      <form
        class="panel"
        onSubmit={(event) => {
          event.preventDefault();
          choose(claim);
        }}
      >
        <TextField label={say.claim} {...bound("formula")} />
        <p class="quiet">{t(say.formulaHelp)}</p>
        <TextField label={say.where} example="least == most" {...bound("where")} />
        <div class="row pair">
          <TextField label={say.colours} {...bound("colours")} />
          <TextField label={say.tablets} {...bound("tablets")} />
        </div>
        <div class="row">
          <RulesFields
            setup={setup}
            onChange={(changes) => go({ ...route, ...changes, fields: { ...route.fields, ...claim } })}
          />
        </div>
        <Button look="primary" icon="experiment" label={say.test} />
      </form>
      <div class="panel headline result" aria-live="polite">
        {isTested && !job.failure?.field ? (
          <>
            <code>{formula}</code>
            <Awaited job={job}>{(finding) => <Found setup={setup} finding={finding} />}</Awaited>
          </>
        ) : (
          <p class="quiet">{t(isTested ? say.correctField : say.untested)}</p>
        )}
      </div>
    </div>
  );
}
