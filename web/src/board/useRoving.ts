// A board is one stop for the Tab key; the arrow keys move within it.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { centreOf, nearest, placeAfterKey, type Layout } from "./layout";

interface Roving {
  board: RefObject<HTMLDivElement | null>;
  onKeyDown: (event: KeyboardEvent) => void;
  /** The attributes of the button at a place. */
  stop: (place: number) => { "data-place": number; tabIndex: number; onFocus: () => void };
}

export function useRoving(layout: Layout, places: number[]): Roving {
  const board = useRef<HTMLDivElement>(null);
  const [wanted, setWanted] = useState(0);
  const current = nearest(layout, centreOf(layout, wanted), places);
  const focus = (place: number | undefined, preventScroll: boolean): void =>
    board.current?.querySelector<HTMLElement>(`[data-place="${place ?? 0}"]`)?.focus({ preventScroll });

  // Read before the page changes: a move may remove the button that has the focus.
  const hadFocus = board.current?.contains(document.activeElement) ?? false;
  useLayoutEffect(() => {
    if (hadFocus && current !== undefined && current !== wanted) focus(current, true);
  }, [places.join()]);

  return {
    board,
    onKeyDown(event) {
      if (current === undefined || event.altKey) return;
      const next = placeAfterKey(layout, event.key, current, places);
      if (next === undefined) return;
      event.preventDefault();
      focus(next, false);
    },
    stop: (place) => ({
      "data-place": place,
      tabIndex: place === current ? 0 : -1,
      onFocus: () => setWanted(place),
    }),
  };
}
