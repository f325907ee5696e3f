import type { Text } from "../protocol";
import { both } from "./text";

export const say = {
  stacksBoard: (position: string): Text =>
    both(
      `Table: ${position}. Arrow keys to choose, Enter to pick up and put down.`,
      `Table : ${position}. Flèches pour choisir, Entrée pour prendre et poser.`,
    ),
  height: (height: number): Text => both(`height ${height}`, `hauteur ${height}`),
  pointed: { from: both("move this one", "à déplacer"), to: both("onto this one", "à recouvrir") },
  pointedBox: both("pointed out", "signalée"),
  legalTarget: both("legal target", "destination permise"),
  winningMove: both("winning", "gagnant"),
  losingMove: both("losing", "perdant"),
  boxesBoard: both(
    "Boxes. Arrow keys to choose, Enter to take.",
    "Boîtes. Flèches pour choisir, Entrée pour prendre.",
  ),
  box: (place: number): Text => both(`Box ${place}:`, `Boîte ${place} :`),
  takenBy: (name: string): Text => both(`taken (${name})`, `prise (${name})`),
  worth: both("final margin", "écart final"),
};
