import { useLayoutEffect, useState } from "preact/hooks";

/**
 * What is being typed in a field whose value can also change from outside. The typing stays on
 * screen, half-finished or wrong, for as long as the value is the one that it last gave.
 */
export function useDraft(value: string): [string, (text: string, gives: string) => void] {
  const [draft, setDraft] = useState<{ text: string; gives: string } | null>(null);
  if (draft && draft.gives !== value) setDraft(null);
  return [draft?.gives === value ? draft.text : value, (text, gives) => setDraft({ text, gives })];
}

/** Tells a field's owner whether what is on screen can be read, whatever changed it. */
export function useValidity(valid: boolean, tell: (valid: boolean) => void): void {
  useLayoutEffect(() => tell(valid), [valid]);
}

export interface StartField {
  value: string;
  onChange: (start: string) => void;
  onValidity: (valid: boolean) => void;
}
