import type { JSX } from "preact";
import { has } from "../browser/parts";
import type { Game, Route } from "../protocol";
import { setFields } from "../state/address";
import { Choices } from "../ui/fields";
import { say } from "../words/experiment";
import { Audit } from "./Audit";
import { Formula } from "./Formula";
import { Orders } from "./Orders";
import { Winners } from "./Winners";

const TABS = {
  babylon: ["twoColours", "equalColours", "heightRule", "formula"],
  boxes: ["audit", "orders"],
} as const;

function Bench({ route, tab }: { route: Route; tab: (typeof TABS)[Game][number] }): JSX.Element {
  if (tab === "formula") return <Formula route={route} />;
  if (tab === "audit") return <Audit route={route} />;
  if (tab === "orders") return <Orders route={route} />;
  return <Winners route={route} name={tab} />;
}

export function Experiment({ route }: { route: Route }): JSX.Element {
  const tabs = [...TABS[route.game]].filter((name) => name !== "audit" || has("strategies"));
  const tab = tabs.find((name) => name === route.fields.tab) ?? tabs[0] ?? "orders";
  return (
    <div class="stack">
      <Choices
        look="tabs"
        label={say.experiments}
        value={tab}
        options={tabs.map((name) => [name, say[name]] as const)}
        onChange={(name) => setFields({ tab: name, size: undefined })}
      />
      <Bench route={route} tab={tab} />
    </div>
  );
}
