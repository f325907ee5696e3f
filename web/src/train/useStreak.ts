// Wins in a row from one start, remembered between visits.

import { useEffect, useState } from "preact/hooks";
import type { Route } from "../engine/protocol";
import { recall, store } from "../state/storage";

const streaks = new Map<string, number>();
/** The seeds of games already counted: going back and winning after all does not count. */
const counted = new Set<number>();

export function useStreak(route: Route, result: "won" | "helped" | "lost" | null): number {
  const key = `streak.${route.start}.${route.rule}.${String(route.misere)}`;
  const wins = streaks.get(key) ?? (Number(recall(key)) || 0);
  const [, refresh] = useState(0);
  useEffect(() => {
    if (!result || counted.has(route.seed) || recall("counted") === String(route.seed)) return;
    const now = { won: wins + 1, helped: wins, lost: 0 }[result];
    counted.add(route.seed);
    streaks.set(key, now);
    store("counted", String(route.seed));
    store(key, String(now));
    refresh(counted.size);
  }, [result, route.seed]);
  return wins;
}
