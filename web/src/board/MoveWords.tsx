import type { JSX } from "preact";
import type { StacksTable, Step } from "../protocol";
import { Notation } from "../ui/Notation";
import { say } from "../words/teaching";
import { t } from "../words/text";

interface Props {
  table: StacksTable;
  step: Step;
}

/** “étoile sur soleil”. */
export function MoveWords({ table, step }: Props): JSX.Element {
  const names = step.map((place) => table.piles.find((pile) => pile.place === place)?.name);
  return <Notation text={names.join(` ${t(say.on)} `)} />;
}
