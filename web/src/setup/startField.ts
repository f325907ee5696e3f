import { useLayoutEffect } from "preact/hooks";
import type { View } from "../protocol";

export interface StartField {
  /** Each view keeps its own draft. */
  view: View;
  value: string;
  onChange: (start: string) => void;
  onValidity: (valid: boolean) => void;
}

/** Tells a field's owner whether what is on screen can be read, whatever changed it. */
export function useValidity(valid: boolean, tell: (valid: boolean) => void): void {
  useLayoutEffect(() => tell(valid), [valid]);
}
