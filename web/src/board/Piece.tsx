// A stack of tablets or of discs, seen from the player's chair.

import type { JSX } from "preact";
import type { Stack } from "../protocol";
import { emblemOf, isPale, paintOf } from "./symbols";

const FLOOR = 104;
const FACE = { x: 10, width: 80, height: 60 };
const THICKEST = 11;
const TALLEST = 56;
/** In a small picture, tablets must be thicker to be counted. */
const MINIATURE_RELIEF = 1.8;
const MOST_LAYERS = 22;

interface Props {
  /** From the bottom up. */
  layers: Stack[];
  discs: boolean;
  /** How many tablets at the top have just arrived; they are grouped, to be animated. */
  arrived?: number;
  /** Leaves no room for a taller stack. */
  tight?: boolean;
}

/** The colours of the layers to draw: all of them, or an even sample of a very tall stack. */
function sample(layers: Stack[], height: number): number[] {
  const count = Math.min(height, MOST_LAYERS);
  return Array.from({ length: count }, (_, index) => {
    let level = Math.ceil(((index + 1) * height) / count);
    return layers.find((layer) => (level -= layer.height) <= 0)?.colour ?? 0;
  });
}

export function Piece({ layers, discs, arrived = 0, tight = false }: Props): JSX.Element {
  const height = layers.reduce((sum, layer) => sum + layer.height, 0);
  const colours = sample(layers, height);
  const top = colours.at(-1) ?? 0;
  const thickness = Math.min(THICKEST, TALLEST / colours.length) * (tight ? MINIATURE_RELIEF : 1);
  const faceY = (level: number): number => FLOOR - FACE.height - (level + 1) * thickness;
  const corners = discs ? { rx: FACE.width / 2, ry: FACE.height / 2 } : { rx: 17, ry: 14 };
  const summit = faceY(colours.length - 1);
  const tablets = colours.map((colour, level) => (
    <g key={level} style={{ "--paint": paintOf(colour) }}>
      <rect class="edge" {...FACE} {...corners} y={faceY(level)} height={FACE.height + thickness} />
      <rect class="face" {...FACE} {...corners} y={faceY(level)} />
    </g>
  ));
  const resting = colours.length - Math.ceil((arrived * colours.length) / height);
  const viewBox = tight ? `6 ${summit - 3} 88 ${FLOOR + 7 - summit}` : "0 0 100 120";
  return (
    <svg class="piece" viewBox={viewBox} aria-hidden="true">
      <rect class="shadow" {...FACE} {...corners} y={FLOOR - FACE.height + 4} />
      {tablets.slice(0, resting)}
      <g class="arrived">
        {tablets.slice(resting)}
        <g
          class={isPale(top) ? "emblem dark" : "emblem"}
          style={{ "--paint": paintOf(top) }}
          transform={`translate(50 ${summit + FACE.height / 2})`}
        >
          <rect x="-34" y="-24.5" width="68" height="49" rx={corners.rx - 6} ry={corners.ry - 5.5} />
          <path d={emblemOf(top, discs).path} transform="scale(2.05 1.75)" />
        </g>
      </g>
    </svg>
  );
}
