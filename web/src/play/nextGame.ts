// The game after this one. A finished game keeps its players, its result and its point.

import { signal } from "@preact/signals";
import { ask } from "../engine/library";
import type { Route } from "../protocol";
import { go } from "../state/address";
import { gameOf, isOver, restarted } from "../state/routes";
import { toss } from "./presets";

type Players = Route["players"];

const waiting = signal<{ after: string; players: Players } | null>(null);
const identity = (route: Route): string => JSON.stringify([gameOf(route), route.seed, route.players]);

export function nextPlayers(route: Route): Players {
  return waiting.value?.after === identity(route) ? waiting.value.players : route.players;
}

export function seatPlayers(route: Route, players: Players): void {
  if (isOver(route)) waiting.value = { after: identity(route), players };
  else go({ ...route, players }, "replace");
}

export function nextGame(route: Route, changes: Partial<Route> = {}): Route {
  const round = route.score && isOver(route) ? ask("round", { route }) : null;
  const match: Partial<Route> | null = round && {
    start: toss(),
    starter: round.nextStarter,
    score: round.champion === null ? round.score : [0, 0],
  };
  return restarted(route, { players: nextPlayers(route), ...match, ...changes });
}
