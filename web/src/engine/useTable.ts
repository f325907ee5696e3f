import { useMemo } from "preact/hooks";
import { ask } from "../engine/library";
import type { Setup, Table } from "../protocol";

/** The table after a setup's moves: the same object for as long as those stay the same. */
export function useTable(setup: Setup): Table {
  return useMemo(() => ask("table", { setup }), [JSON.stringify(setup)]);
}
