import type { JSX } from "preact";
import { Icon } from "./Icon";

/** A tick or a cross. Its meaning is always given in words beside it, or in a label. */
export function Mark({ good }: { good: boolean }): JSX.Element {
  return (
    <span class={good ? "mark good" : "mark bad"}>
      <Icon name={good ? "tick" : "close"} />
    </span>
  );
}
