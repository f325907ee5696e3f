// The reader's own choices, which links do not carry.

import { effect, signal } from "@preact/signals";
import type { Lang } from "../protocol";
import { recall, store } from "./storage";

type Theme = "light" | "dark";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = (): Theme => (darkSystem.matches ? "dark" : "light");
const isLang = (tag: string | null): tag is Lang => tag === "en" || tag === "fr";
const chosenTheme = (): Theme | undefined =>
  (["light", "dark"] as const).find((name) => name === recall("theme"));

export const lang = signal<Lang>(
  [recall("lang"), ...navigator.languages.map((tag) => tag.toLowerCase().replace(/-.*/, ""))].find(isLang) ??
    "en",
);
export const theme = signal<Theme>(chosenTheme() ?? systemTheme());
export const hints = signal(false);

export function switchLang(): void {
  lang.value = lang.value === "en" ? "fr" : "en";
  store("lang", lang.value);
}

export function switchTheme(): void {
  theme.value = theme.value === "light" ? "dark" : "light";
  store("theme", theme.value);
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function applySettings(): void {
  darkSystem.addEventListener("change", () => (theme.value = chosenTheme() ?? systemTheme()));
  effect(() => {
    document.documentElement.lang = lang.value;
    document.documentElement.dataset.theme = theme.value;
  });
}
