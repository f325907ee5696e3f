// What is drawn over the stacks to point out a move.

import type { JSX } from "preact";
import { standingAt } from "./Felt";
import type { Point } from "./layout";

interface Props {
  from: Point;
  to: Point;
  size: number;
}

export function Arrow({ from, to, size }: Props): JSX.Element {
  const length = Math.hypot(to.x - from.x, to.y - from.y) - size * 0.2;
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const [half, head] = [size * 0.06, size * 0.26];
  const neck = length - head;
  return (
    <svg class="arrow" style={standingAt(from)} aria-hidden="true">
      <path
        transform={`rotate(${angle})`}
        d={`M${size * 0.15} ${-half}H${neck}V${-head * 0.65}L${length} 0L${neck} ${head * 0.65}V${half}H${size * 0.15}Z`}
      />
    </svg>
  );
}

/** A hand that shows newcomers the gesture. */
export function Hand({ from, to }: Omit<Props, "size">): JSX.Element {
  const style = { ...standingAt(from), "--x": `${to.x - from.x}px`, "--y": `${to.y - from.y}px` };
  return (
    <svg class="hand" style={style} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M7 13.5V3.2a1.8 1.8 0 0 1 3.6 0V9a1.7 1.7 0 0 1 3.4.4 1.7 1.7 0 0 1 3.3.8 1.7 1.7 0 0 1 3.3.8v5.5A6.5 6.5 0 0 1 14 23h-1.5a6.5 6.5 0 0 1-5.3-2.7l-4.4-6a1.7 1.7 0 0 1 2.6-2.2Z" />
    </svg>
  );
}
