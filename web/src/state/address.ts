// The address bar is the page's memory: links, reloading and the back button all go through it.

import { signal } from "@preact/signals";
import { keepFocus, showTable } from "../browser/attention";
import { games, has, opening, views } from "../browser/parts";
import { ask, attempt } from "../engine/library";
import type { Failure, Field, Game, Route, View } from "../protocol";
import { computers, freshRoute, HUMAN, PERFECT } from "./routes";

const current = signal<Route | null>(null);
export const damagedLink = signal<Failure | null>(null);

/** Where each view was left, so that a look at another one does not lose the game. */
const left = new Map<string, Route>();

export function currentRoute(): Route {
  if (!current.value) throw new Error("the address has not been read yet");
  return current.value;
}

function home(): Route {
  return freshRoute("play", games()[0] ?? "babylon");
}

/** The nearest route that this copy of the page allows. */
function allowed(route: Route): Route {
  if (!has(route.game)) return home();
  if (!views(route.game).includes(route.view)) return freshRoute("play", route.game);
  const names = [HUMAN, ...computers(route.game).map(({ name }) => name)];
  const standIn = has("computer") ? PERFECT : HUMAN;
  const seated = (player: string): string => (names.includes(player) ? player : standIn);
  return { ...route, players: [seated(route.players[0]), seated(route.players[1])] };
}

function show(route: Route): void {
  current.value = allowed(route);
  left.set(`${current.value.view} ${current.value.game}`, current.value);
}

export function linkTo(route: Route): string {
  return `#${ask("writeLink", { route })}`;
}

/** Goes to a route. With `replace` it adds no step for the back button. */
export function go(route: Route, how: "push" | "replace" = "push"): void {
  const before = current.value;
  damagedLink.value = null;
  show(route);
  const link = linkTo(currentRoute());
  try {
    if (how === "push" && link !== location.hash) history.pushState(null, "", link);
    else history.replaceState(null, "", link);
  } catch {
    // Browsers limit how often the address changes; the next move brings it up to date.
  }
  // After the new step, so that the back button returns to the old place on the page.
  if (how === "push" && (before?.view !== route.view || before.game !== route.game)) scrollTo(0, 0);
  keepFocus();
}

/** For a button that changes the table from afar. */
export function goAndShow(route: Route, how?: "push" | "replace"): void {
  go(route, how);
  showTable();
}

export function setFields(fields: Partial<Record<Field, string>>, how?: "push" | "replace"): void {
  const route = currentRoute();
  go({ ...route, fields: { ...route.fields, ...fields } }, how);
}

export function routeOf(view: View, game: Game): Route {
  return left.get(`${view} ${game}`) ?? freshRoute(view, game);
}

function read(): void {
  const text = (location.hash || opening).slice(1);
  const reply = text ? attempt("readLink", { text }) : { answer: home() };
  if ("answer" in reply) {
    go(reply.answer, "replace");
  } else {
    // The address stays as it came, so that it can be mended.
    show(home());
    damagedLink.value = reply.failure;
  }
}

export function followAddress(): void {
  addEventListener("hashchange", read);
  read();
}
