import type { JSX } from "preact";
import type { Route } from "../protocol";
import { setFields } from "../state/address";
import { tabOf, tabsOf, type Tab } from "../state/choices";
import { Choices } from "../ui/fields";
import { say } from "../words/experiment";
import { Audit } from "./Audit";
import { Formula } from "./Formula";
import { Orders } from "./Orders";
import { Winners } from "./Winners";

function Bench({ route, tab }: { route: Route; tab: Tab<"experiment"> }): JSX.Element {
  if (tab === "formula") return <Formula route={route} />;
  if (tab === "audit") return <Audit route={route} />;
  if (tab === "orders") return <Orders route={route} />;
  return <Winners route={route} name={tab} />;
}

export function Experiment({ route }: { route: Route }): JSX.Element {
  const tab = tabOf("experiment", route) ?? "orders";
  return (
    <div class="stack">
      <Choices
        look="tabs"
        label={say.experiments}
        value={tab}
        options={tabsOf("experiment", route.game).map((name) => [name, say[name]] as const)}
        onChange={(name) => setFields({ tab: name, size: undefined })}
      />
      <Bench route={route} tab={tab} />
    </div>
  );
}
