// The library's advice names options of the command line; the page has controls in their place.

import type { Text } from "../engine/protocol";
import { say as experiment } from "./experiment";
import { say } from "./study";
import { both, t } from "./text";

const CONTROLS: Record<string, Text> = {
  "count-first": say.countFirst,
  header: say.header,
  decimal: say.decimal,
  column: say.column,
  depth: say.depth,
  merged: say.merged,
  strategy: say.strategy,
  where: both("Only the starts where…", "Seulement les départs où…"),
  colours: experiment.colours,
  tablets: experiment.tablets,
};
const VALUES: Record<string, Text> = { yes: say.yes, no: say.no, comma: say.comma, point: say.point };

export function inPageTerms(advice: string): string {
  return advice.replace(
    /--([a-z-]+)(?: (yes|no|comma|point|all|\d+)\b)?/g,
    (whole, option: string, value?: string) => {
      const control = CONTROLS[option];
      if (!control) return whole;
      if (!value) return t(both(`“${control.en}”`, `« ${control.fr} »`));
      const setting = VALUES[value] ?? both(value, value);
      return t(both(`“${control.en}: ${setting.en}”`, `« ${control.fr} : ${setting.fr} »`));
    },
  );
}

/** Such advice would be of no use in the page. */
export function mentionsOption(advice: string): boolean {
  return /--[a-z]/.test(advice);
}
