import type { JSX } from "preact";
import type { Setup } from "../engine/protocol";
import { Select, Tick } from "../ui/fields";
import { say } from "../words/general";

const RULES = (["both", "colour", "height"] as const).map((rule) => [rule, say[rule]] as const);

interface Props {
  setup: Setup;
  onChange: (changes: Partial<Setup>) => void;
}

export function RulesFields({ setup, onChange }: Props): JSX.Element {
  if (setup.game === "boxes")
    return <Tick label={say.circle} value={setup.circle} onChange={(circle) => onChange({ circle })} />;
  return (
    <>
      <Select label={say.rule} value={setup.rule} options={RULES} onChange={(rule) => onChange({ rule })} />
      <Tick label={say.misere} value={setup.misere} onChange={(misere) => onChange({ misere })} />
    </>
  );
}
