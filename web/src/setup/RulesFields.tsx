import type { JSX } from "preact";
import { catalogue } from "../engine/library";
import type { Setup } from "../protocol";
import { Select, Tick } from "../ui/fields";
import { say } from "../words/general";

interface Props {
  setup: Setup;
  onChange: (changes: Partial<Setup>) => void;
}

export function RulesFields({ setup, onChange }: Props): JSX.Element {
  if (setup.game === "boxes")
    return <Tick label={say.circle} value={setup.circle} onChange={(circle) => onChange({ circle })} />;
  const rules = catalogue().rules.map(({ name, label }) => [name, label] as const);
  return (
    <>
      <Select label={say.rule} value={setup.rule} options={rules} onChange={(rule) => onChange({ rule })} />
      <Tick label={say.misere} value={setup.misere} onChange={(misere) => onChange({ misere })} />
    </>
  );
}
