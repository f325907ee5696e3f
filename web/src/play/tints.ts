// Odd and even places, which must alternate along the row that is being played.

import { ask } from "../engine/library";
import type { BoxesTable, Route } from "../engine/protocol";
import { setupOf } from "../state/routes";

export interface Tints {
  /** The place that counts as the first. */
  from: number;
  totals: BoxesTable["parity"];
}

/** An odd circle only alternates once it is open, counting from the gap. */
export function tintsOf(route: Route, { boxes, parity }: BoxesTable): Tints | null {
  if (!route.circle || boxes.length % 2 === 0) return { from: 0, totals: parity };
  const from = boxes.findIndex(({ taken }) => taken?.turn === 1) + 1;
  if (from === 0) return null;
  const row = [...boxes.slice(from), ...boxes.slice(0, from)].map(({ value, taken }) =>
    taken ? "0" : value,
  );
  const opened = ask("table", { setup: { ...setupOf(route, []), start: row.join(" "), circle: false } });
  return opened.game === "boxes" ? { from, totals: opened.parity } : null;
}
