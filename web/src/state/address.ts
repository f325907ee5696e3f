// The address bar is the page's memory: links, reloading and the back button all go through it.

import { signal } from "@preact/signals";
import { keepFocus, showResult, showTable } from "../browser/attention";
import { games, has, opening } from "../browser/parts";
import { ask, attempt, failureOf } from "../engine/library";
import type { Failure, Field, Game, Route, View } from "../protocol";
import { say } from "../words/help";
import { lacking, mistyped } from "./choices";
import { computers, freshRoute, HUMAN, PERFECT, ruleOf } from "./routes";

const current = signal<Route | null>(null);
export const damagedLink = signal<Failure | null>(null);

/** Where each view was left, so that a look at another one does not lose the game. */
const left = new Map<string, Route>();

let opened = 0;
let ownRule: string | null = null;

/** The latest rule of one's own, which the other views then offer. */
export function latestOwnRule(): string | null {
  return ownRule;
}

/** Tells one opening of a link from another. Reloading and going back keep it. */
export function visit(): number {
  return opened;
}

export function currentRoute(): Route {
  if (!current.value) throw new Error("the address has not been read yet");
  return current.value;
}

function home(): Route {
  return freshRoute("play", games()[0] ?? "babylon");
}

/** In a copy without the computer, people take its seat. */
function allowed(route: Route): Route {
  const names = [HUMAN, ...computers(route).map(({ name }) => name)];
  const standIn = has("computer") ? PERFECT : HUMAN;
  const seated = (player: string): string => (names.includes(player) ? player : standIn);
  return { ...route, players: [seated(route.players[0]), seated(route.players[1])] };
}

function show(route: Route): void {
  if (ruleOf(route.rule).formula) ownRule = route.rule;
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
    if (how === "push" && link !== location.hash) history.pushState(opened, "", link);
    else history.replaceState(opened, "", link);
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

/** For a choice that changes an answer, which a phone may have off its screen. */
export function choose(fields: Partial<Record<Field, string>>): void {
  setFields(fields);
  showResult();
}

export function routeOf(view: View, game: Game): Route {
  return left.get(`${view} ${game}`) ?? freshRoute(view, game);
}

/** Why this copy of the page cannot show what a link asks for. */
function obstacle(route: Route): Failure | undefined {
  const part = lacking(route);
  return part ? failureOf(say.notInCopy(say.parts[part]), say.useWholePage) : mistyped(route);
}

function read(): void {
  opened = typeof history.state === "number" ? history.state : Math.random();
  const text = (location.hash || opening).slice(1);
  const reply = text ? attempt("readLink", { text }) : { answer: home() };
  const failure = "answer" in reply ? obstacle(reply.answer) : reply.failure;
  if ("answer" in reply && !failure) {
    go(reply.answer, "replace");
  } else {
    // The address stays as it came, so that it can be mended.
    show(home());
    damagedLink.value = failure ?? null;
  }
}

export function followAddress(): void {
  addEventListener("hashchange", read);
  read();
}
