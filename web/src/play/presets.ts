// The games on offer. Names describe a start and never say who wins it.

import { ask, catalogue } from "../engine/library";
import type { Game, Part, Route, Text } from "../protocol";
import { BOXED, CLASSIC_COUNT, deal, newSeed, TEMPTING_ROW } from "../state/routes";
import { say } from "../words/play";
import { both } from "../words/text";

export interface Preset {
  name: Text;
  needs?: Part;
  make: () => Partial<Route> & { start: string };
}

const fixed = (en: string, fr: string, start: string, more: Partial<Route> = {}): Preset => ({
  name: both(en, fr),
  make: () => ({ start, ...more }),
});

export function toss(): string {
  return ask("toss", { seed: newSeed() });
}

const otherRules = (): Preset[] =>
  catalogue()
    .rules.slice(1)
    .map(({ name, label }) => fixed(label.en, label.fr, BOXED, { rule: name }));

export const presets = (): Record<Game, [Text, Preset[]][]> => ({
  babylon: [
    [
      say.classics,
      [
        fixed("The boxed game", "Le jeu du commerce", BOXED),
        {
          name: both("A Soluna match", "Un match de Soluna"),
          make: () => ({ start: toss(), soluna: true, score: [0, 0] }),
        },
        fixed("Sixteen tablets", "Seize tablettes", "4x4"),
      ],
    ],
    [
      say.smallCases,
      [
        fixed("One colour", "Une couleur", "6A"),
        fixed("Two colours", "Deux couleurs", "3A, 3B"),
        fixed("Three pairs", "Trois paires", "2A, 2B, 2C"),
      ],
    ],
    [
      say.variants,
      [
        ...otherRules(),
        fixed("Misère: last to move loses", "Misère : le dernier perd", BOXED, { misere: true }),
      ],
    ],
  ],
  boxes: [
    [
      say.classics,
      [
        { name: both("Fifty boxes", "Cinquante boîtes"), make: () => ({ start: deal(CLASSIC_COUNT) }) },
        { name: both("Ten boxes", "Dix boîtes"), make: () => ({ start: deal(10) }) },
        {
          name: both("A strong box", "Une boîte forte"),
          needs: "strategies",
          make: () => ({ start: deal(10, true) }),
        },
      ],
    ],
    [
      say.smallCases,
      [
        fixed("Four boxes", "Quatre boîtes", "9 5 8 3"),
        fixed("Six boxes", "Six boîtes", "12 23 54 9 34 45"),
        fixed("Three boxes", "Trois boîtes", "10 100 10"),
        fixed("Small change", "Petite monnaie", "1 0 1 2"),
        fixed("One to four", "De un à quatre", "1 4 2 3"),
        fixed("Temptation", "La tentation", TEMPTING_ROW),
      ],
    ],
    [
      say.variants,
      [
        { name: both("Eleven boxes", "Onze boîtes"), make: () => ({ start: deal(11) }) },
        { name: both("A circle", "Un cercle"), make: () => ({ start: deal(12), circle: true }) },
        fixed("A circle of fifteen", "Un cercle de quinze", "0 1 0 1 0 0 1 0 2 0 0 2 0 2 0", {
          circle: true,
        }),
      ],
    ],
  ],
});
