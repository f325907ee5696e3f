// A position, small: for cards, trees and lists.

import type { JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { attempt } from "../engine/library";
import { Discs, Notation } from "../ui/Notation";
import { Piece } from "./Piece";

const MOST_DRAWN = 16;
const MOST_BOXES_DRAWN = 6;

interface Props {
  position: string;
  discs?: boolean;
}

export function Miniature({ position, discs: asked }: Props): JSX.Element {
  const usual = useContext(Discs);
  const discs = asked ?? usual;
  const stacks = useMemo(() => {
    const reply = attempt("readPosition", { text: position });
    return "answer" in reply && reply.answer.stacks.length <= MOST_DRAWN ? reply.answer.stacks : [];
  }, [position]);
  return (
    <span class="miniature">
      <span class="miniature-stacks">
        {stacks.map((stack, index) => (
          <Piece key={index} layers={[stack]} discs={discs} tight />
        ))}
      </span>
      <Notation text={position} discs={discs} />
    </span>
  );
}

export function RowMiniature({ row, whole }: { row: string; whole?: boolean }): JSX.Element {
  const values = row.split(" ").filter(Boolean);
  const shown =
    values.length > MOST_BOXES_DRAWN && !whole ? [...values.slice(0, 3), null, ...values.slice(-2)] : values;
  return (
    <span class="row-miniature">
      {shown.map((value, index) => (value === null ? "…" : <i key={index}>{value.replace("-", "−")} </i>))}
    </span>
  );
}
