// What is typed or unfolded but not in the address. It outlasts a look at another tab or view.

import { useState } from "preact/hooks";

const kept = new Map<string, unknown>();

/** As `useState`, but the value is found again under its key when the component comes back. */
export function useKept<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [, redraw] = useState({});
  const keep = (value: Value): void => {
    kept.set(key, value);
    redraw({});
  };
  return [kept.has(key) ? (kept.get(key) as Value) : initial, keep];
}

/**
 * What is being typed for a value that can also change from outside. The typing stays, half-finished
 * or wrong, for as long as the value is the one that it last gave. Without any, the draft is `fresh`.
 */
export function useDraft<Draft>(
  key: string,
  value: string,
  fresh: Draft,
): [Draft, (draft: Draft, gives?: string) => void] {
  const [typing, keep] = useKept(key, { draft: fresh, gives: value });
  if (typing.gives !== value) kept.delete(key);
  return [typing.gives === value ? typing.draft : fresh, (draft, gives = value) => keep({ draft, gives })];
}
