// One stack on the table, with its name and perhaps a verdict.

import type { ButtonHTMLAttributes, JSX } from "preact";
import type { Pile } from "../protocol";
import { Mark } from "../ui/Mark";
import { Notation } from "../ui/Notation";
import { say } from "../words/board";
import { t } from "../words/text";
import { standingAt } from "./Felt";
import type { Point } from "./layout";
import { Piece } from "./Piece";
import { emblemOf } from "./symbols";

interface Props extends ButtonHTMLAttributes {
  pile: Pile;
  centre: Point;
  discs: boolean;
  looks: Partial<Record<"held" | "dragged" | "target" | "aimed" | "faded" | "latest", boolean>>;
  offset?: Point | undefined;
  arrived?: number;
  /** Its part in a move that is being pointed out. */
  pointed?: "from" | "to" | undefined;
  winning?: boolean | undefined;
}

export function PileButton({
  pile,
  centre,
  discs,
  looks,
  offset,
  arrived = 0,
  winning,
  pointed,
  ...button
}: Props): JSX.Element {
  const classes = Object.entries(looks).flatMap(([look, on]) => (on ? [look] : []));
  const label = [
    !discs && pile.name,
    `${t(emblemOf(pile.colour, discs).name)}, ${t(say.height(pile.height))}`,
    pointed && t(say.pointed[pointed]),
    looks.target && t(say.legalTarget),
    winning !== undefined && t(winning ? say.winningMove : say.losingMove),
  ];
  return (
    <button
      type="button"
      class={["pile", ...classes, ...(pointed ? [`pointed-${pointed}`] : [])].join(" ")}
      style={{ ...standingAt(centre), transform: offset ? `translate(${offset.x}px, ${offset.y}px)` : "" }}
      aria-label={label.filter(Boolean).join(", ")}
      aria-pressed={looks.held ?? false}
      {...button}
    >
      <Piece layers={pile.layers} discs={discs} arrived={arrived} />
      <span class="pile-name">{discs ? pile.height : <Notation text={pile.name} />}</span>
      {winning !== undefined && <Mark good={winning} />}
    </button>
  );
}
