// One symbol for each colour, so that colour is never the only cue. All fit in a square from -10 to 10.

import { catalogue } from "../engine/library";
import type { Text } from "../protocol";
import { SYMBOLS } from "../words/discs";
import { both } from "../words/text";

export interface Emblem {
  name: Text;
  path: string;
}

function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;
}

/** A polygon whose corners are at these distances from the centre, in turn. */
function spoked(corners: number, ...radii: number[]): string {
  const points = Array.from({ length: corners }, (_, index) => {
    const [angle, radius] = [(2 * Math.PI * index) / corners, radii[index % radii.length] ?? 0];
    return `${(radius * Math.sin(angle)).toFixed(2)} ${(-radius * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${points.join("L")}Z`;
}

const wave = (y: number): string => `M-10 ${y}q5-5 10 0t10 0v3.6q-5 5-10 0t-10 0Z`;
const emblem = (en: string, fr: string, path: string): Emblem => ({ name: both(en, fr), path });

const SUN = { name: SYMBOLS[0], path: spoked(24, 10.5, 7) + disc(0, 0, 5.6) + disc(0, 0, 4.3) };
const MOON = { name: SYMBOLS[1], path: "M1.5-9.5A9.5 9.5 0 1 0 9.3 3.5 7.8 7.8 0 0 1 1.5-9.5Z" };
const STAR = { name: SYMBOLS[2], path: spoked(10, 10.8, 4.7) };
const COMET = {
  name: SYMBOLS[3],
  path: "M-8.2 1 3-10 0-3.5 10-10 3.5 0 10-3-1 8.2A5.1 5.1 0 0 1-8.2 1Z" + disc(-4.6, 4.6, 2.6),
};
const TOWER = emblem("tower", "tour", "M-3-9h6v5h-6ZM-6.5-2.7h13v5h-13ZM-10 3.6h20v5h-20Z");
const WAVES = emblem("waves", "vagues", wave(-7.6) + wave(-1.6) + wave(4.4));
const LEAF = emblem("leaf", "feuille", "M9-9C10 3 4 10-5 7.5L4-4-8.5 9.5-10 8-7.3 5C-10-4-3-10 9-9Z");

const OTHERS = [
  emblem("heart", "cœur", "M0 9C-17-2-5-14 0-4.5 5-14 17-2 0 9Z"),
  emblem("diamond", "losange", spoked(4, 10, 7.5)),
  emblem("drop", "goutte", "M0-10 5.7 0A6.6 6.6 0 1 1-5.7 0Z"),
  emblem("ring", "anneau", disc(0, 0, 9) + disc(0, 0, 5)),
  emblem("triangle", "triangle", "M0-9 10 8H-10Z"),
  emblem("cross", "croix", "M-3-9h6v6h6v6H3v6h-6V3h-6v-6h6Z"),
  emblem("lightning", "éclair", "M4-10-7 2h6l-3 8L7-2H1Z"),
  emblem("square", "carré", "M-8-8H8V8H-8Z"),
  emblem("crown", "couronne", "M-10-6-4.5 0 0-8 4.5 0 10-6 8 8H-8Z"),
  emblem("hourglass", "sablier", "M-8-9H8L1.5 0 8 9H-8L-1.5 0Z"),
  emblem("three dots", "trois points", disc(0, -5, 4) + disc(-5.5, 4.5, 4) + disc(5.5, 4.5, 4)),
  emblem("arrow", "flèche", "M0-10 9 0H3.5V9h-7V0H-9Z"),
  emblem("eye", "œil", "M-11 0Q0-14 11 0 0 14-11 0Z" + disc(0, 0, 3.5)),
  emblem("hexagon", "hexagone", spoked(6, 10)),
  emblem("arch", "arche", "M-9 9V0A9 9 0 0 1 9 0V9H4V0A4 4 0 0 0-4 0V9Z"),
  emblem("flag", "drapeau", "M-7-10 9-4-4 2v8h-3Z"),
];

const TABLETS = [TOWER, WAVES, SUN, LEAF, MOON, STAR, COMET, ...OTHERS];
const DISCS = [SUN, MOON, STAR, COMET, TOWER, WAVES, LEAF, ...OTHERS];

export const COLOURS = TABLETS.length;

export function emblemOf(colour: number, discs: boolean): Emblem {
  return (discs ? DISCS : TABLETS)[colour] ?? TOWER;
}

export function paintOf(colour: number): string {
  return catalogue().paints[colour] ?? "#888888";
}

export function isPale(colour: number): boolean {
  const channel = (at: number): number => parseInt(paintOf(colour).slice(at, at + 2), 16);
  return 0.3 * channel(1) + 0.59 * channel(3) + 0.11 * channel(5) > 170;
}

export function letterOf(colour: number): string {
  return String.fromCharCode("A".charCodeAt(0) + colour);
}
