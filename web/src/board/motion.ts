// Animations, worked out from the table before and after a move.

import { useRef } from "preact/hooks";
import { prefersStillness } from "../browser/settings";
import type { Point } from "./layout";

const MILLISECONDS = 460;

/** The value that came before the current one. */
export function useEarlier<Value>(value: Value): Value {
  const seen = useRef({ earlier: value, latest: value });
  if (seen.current.latest !== value) seen.current = { earlier: seen.current.latest, latest: value };
  return seen.current.earlier;
}

/** Brings an element home in an arc, from an offset in its own units. */
export function hop(element: Element | null | undefined, from: Point): void {
  if (prefersStillness()) return;
  const distance = Math.hypot(from.x, from.y);
  const lift = Math.min(50, distance / 3);
  element?.animate(
    [
      { transform: `translate(${from.x}px, ${from.y}px)` },
      { transform: `translate(${from.x / 2}px, ${from.y / 2 - lift}px)` },
      { transform: "translate(0, 0)" },
    ],
    { duration: Math.min(MILLISECONDS, 120 + 3 * distance), easing: "ease-in-out" },
  );
}
