// Wins in a row from one start, remembered between visits.

import { useEffect, useState } from "preact/hooks";
import { recall, store } from "../browser/storage";
import { ask } from "../engine/library";
import type { Route } from "../protocol";

const streaks = new Map<string, number>();
/** The games already counted: going back and winning after all does not count. */
const counted = new Set<string>();
const helped = new Set<string>();

/** One spelling for a start, however it was typed. */
export function spelling(start: string): string {
  return ask("readPosition", { text: start }).text;
}

const keyOf = (route: Route): string =>
  `streak.${spelling(route.start)}.${route.rule}.${String(route.misere)}`;
const gameOf = (route: Route): string => `${keyOf(route)}.${route.seed}`;

/** A win in this game will not count, even after a reload or a look at another view. */
export function noteHelp(route: Route): void {
  helped.add(gameOf(route));
  store("helped", gameOf(route));
}

export function useStreak(route: Route, result: "won" | "lost" | null): number {
  const [key, game] = [keyOf(route), gameOf(route)];
  const wins = streaks.get(key) ?? (Number(recall(key)) || 0);
  const [, refresh] = useState(0);
  useEffect(() => {
    if (!result || counted.has(game) || recall("counted") === game) return;
    const wasHelped = helped.has(game) || recall("helped") === game;
    const now = result === "lost" ? 0 : wasHelped ? wins : wins + 1;
    counted.add(game);
    streaks.set(key, now);
    store("counted", game);
    store(key, String(now));
    refresh(counted.size);
  }, [result, game]);
  return wins;
}
