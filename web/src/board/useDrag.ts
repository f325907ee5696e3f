// Dragging a stack with a mouse, a pen or a finger.

import { useRef, useState } from "preact/hooks";
import type { Point } from "./layout";

/** A press that moves less than this is a tap. */
const PIXELS_OF_TREMBLE = 6;

export interface Drag {
  place: number;
  offset: Point;
}

interface Dragging {
  drag: Drag | null;
  /** Whether the click now being handled is only the end of a drag. */
  endsDrag: (click: MouseEvent) => boolean;
  grip: (
    place: number,
  ) => Record<`onPointer${"Down" | "Move" | "Up" | "Cancel"}`, (event: PointerEvent) => void>;
}

export function useDrag(onDrop: (drag: Drag) => void): Dragging {
  const [drag, setDrag] = useState<Drag | null>(null);
  const press = useRef<(Point & { pointer: number }) | null>(null);
  const moved = useRef(false);
  const offsetOf = (event: PointerEvent): Point | null =>
    press.current?.pointer === event.pointerId
      ? { x: event.pageX - press.current.x, y: event.pageY - press.current.y }
      : null;
  const release = (): void => {
    press.current = null;
    setDrag(null);
  };
  return {
    drag,
    endsDrag: (click) => moved.current && click.detail > 0,
    grip: (place) => ({
      onPointerDown(event) {
        if (event.button !== 0 || !event.isPrimary) return;
        press.current = { x: event.pageX, y: event.pageY, pointer: event.pointerId };
        moved.current = false;
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
      },
      onPointerMove(event) {
        const offset = offsetOf(event);
        moved.current ||= offset !== null && Math.hypot(offset.x, offset.y) > PIXELS_OF_TREMBLE;
        if (offset && moved.current) setDrag({ place, offset });
      },
      onPointerUp(event) {
        const offset = offsetOf(event);
        release();
        if (offset && moved.current) onDrop({ place, offset });
      },
      onPointerCancel: release,
    }),
  };
}
