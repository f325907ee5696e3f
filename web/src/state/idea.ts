// A strategy of one's own, as a route carries it.

import type { Idea, Route } from "../protocol";

/** The computer that follows it. */
export const MINE = "mine";

export function ideaOf({ game, fields }: Pick<Route, "game" | "fields">): Idea | null {
  const { leave = "", prefer = "", policy = "" } = fields;
  const idea = game === "babylon" ? { leave, prefer, policy: "" } : { leave: "", prefer: "", policy };
  return Object.values(idea).some((formula) => formula.trim()) ? idea : null;
}

/** The fields that take it to another game. */
export function ideaFields(idea: Idea | null): Route["fields"] {
  return Object.fromEntries(Object.entries(idea ?? {}).filter(([, formula]) => formula));
}
