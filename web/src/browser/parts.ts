// The parts that a teacher can switch off in a copy of the page.

import type { Game, View } from "../protocol";

export const PARTS = [
  "babylon",
  "boxes",
  "legal",
  "computer",
  "trees",
  "verdicts",
  "strategies",
  "cards",
  "experiments",
] as const;
export type Part = (typeof PARTS)[number];

/** These would give away who wins. */
export const NEEDING_VERDICTS: readonly Part[] = ["strategies", "cards", "experiments"];

const original = document.documentElement.cloneNode(true) as HTMLElement;

function setting(page: HTMLElement, name: "off" | "opening"): HTMLMetaElement {
  const meta = page.querySelector<HTMLMetaElement>(`meta[name="gagnant-${name}"]`);
  if (!meta) throw new Error(`the page has lost its setting gagnant-${name}`);
  return meta;
}

const off = setting(original, "off").content.split(" ");

/** The link that the page opens on when its address has none. */
export const opening = setting(original, "opening").content;

export function has(part: Part): boolean {
  return !off.includes(part) && !(NEEDING_VERDICTS.includes(part) && off.includes("verdicts"));
}

export function games(): Game[] {
  return (["babylon", "boxes"] as const).filter(has);
}

export function views(game: Game): View[] {
  const shown = {
    play: true,
    train: game === "babylon" && has("cards"),
    analyse: true,
    experiment: has("experiments"),
  };
  return (["play", "train", "analyse", "experiment"] as const).filter((view) => shown[view]);
}

/** The whole page as a file. What this copy lacks stays off. */
export function copyOfPage(kept: Part[], link: string): string {
  const copy = original.cloneNode(true) as HTMLElement;
  setting(copy, "off").content = PARTS.filter((part) => !has(part) || !kept.includes(part)).join(" ");
  setting(copy, "opening").content = link;
  return `<!doctype html>\n${copy.outerHTML}`;
}
