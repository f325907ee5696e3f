// Shows a game's moves one after another.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Route } from "../protocol";
import { currentRoute, go, goAndShow } from "../state/address";

const MILLISECONDS_A_MOVE = 900;

/** Where the replay has got to. Going anywhere else stops it. */
const reached = signal<Route | null>(null);

/** Goes to a game, and plays its remaining moves. */
export function replay(route: Route): void {
  goAndShow(route);
  reached.value = currentRoute();
}

export function stopReplay(): void {
  reached.value = null;
}

/** Whether the game is being replayed. */
export function useReplay(route: Route): boolean {
  const running = reached.value === route && route.at < route.moves.length;
  useEffect(() => {
    if (!running) return undefined;
    const timer = setTimeout(() => {
      if (reached.value !== currentRoute()) return;
      go({ ...route, at: route.at + 1 }, "replace");
      reached.value = currentRoute();
    }, MILLISECONDS_A_MOVE);
    return () => clearTimeout(timer);
  }, [running, route]);
  return running;
}
