// What the student trains with.

import type { JSX } from "preact";
import { has } from "../browser/parts";
import type { Route } from "../protocol";
import { setFields } from "../state/address";
import { tabOf, tabsOf, type Tab } from "../state/choices";
import { BOXED, ruleOf } from "../state/routes";
import { Choices } from "../ui/fields";
import { say as study } from "../words/study";
import { say as teaching } from "../words/teaching";
import { spelling } from "./useStreak";

const say = { ...study, ...teaching };

/** The boxed game begins with its rule. Other starts may need a long list, and begin with their card. */
export function aidOf(route: Route): Tab<"train"> {
  const isBoxed = spelling(route.start) === spelling(BOXED) && route.rule === ruleOf().name && !route.misere;
  if (isBoxed && !route.fields.tab && has("strategies")) return "sentence";
  return tabOf("train", route) ?? "computedCard";
}

export function Aids({ route }: { route: Route }): JSX.Element {
  const aids = tabsOf("train", route.game).sort(
    (a, b) => Number(b === "sentence") - Number(a === "sentence"),
  );
  return (
    <Choices
      look="tabs"
      label={say.howToWin}
      value={aidOf(route)}
      options={aids.map((name) => [name, say[name]] as const)}
      onChange={(tab) => setFields({ tab }, "replace")}
    />
  );
}
