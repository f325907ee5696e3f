import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BranchList } from "../board/BranchList";
import { has } from "../browser/parts";
import { useJob } from "../engine/useJob";
import { useTable } from "../engine/useTable";
import type { Game, Route } from "../protocol";
import { PositionField } from "../setup/PositionField";
import { RowField } from "../setup/RowField";
import { RulesFields } from "../setup/RulesFields";
import { go, routeOf, setFields } from "../state/address";
import { freshRoute, setupOf } from "../state/routes";
import { OwnCard } from "../train/OwnCard";
import { Awaited } from "../ui/Awaited";
import { Button } from "../ui/Button";
import { Choices } from "../ui/fields";
import { Figure } from "../ui/Figure";
import { Notation } from "../ui/Notation";
import { say } from "../words/study";
import { sentence, t } from "../words/text";
import { CardSection } from "./CardSection";
import { RowEditor } from "./RowEditor";
import { StacksEditor } from "./StacksEditor";
import { Tree } from "./Tree";

type Tab = "moves" | "tree" | "strategy" | "bestPlay" | "card" | "ownCard" | "picture";

function tabsOf(game: Game): Tab[] {
  const shown: [Tab, boolean][] = [
    ["moves", has("legal") || has("verdicts")],
    ["tree", has("trees")],
    ["strategy", has("trees") && has("strategies")],
    ["bestPlay", game === "boxes" && has("verdicts")],
    ["card", game === "babylon" && has("cards")],
    ["ownCard", game === "babylon" && has("cards")],
    ["picture", true],
  ];
  return shown.flatMap(([tab, on]) => (on ? [tab] : []));
}

function Moves({ route }: { route: Route }): JSX.Element {
  const job = useJob("branches", { setup: setupOf(route, []), judged: has("verdicts"), distinct: true });
  const follow = (start: string): void => {
    if (start) go({ ...route, start, circle: false });
  };
  return (
    <Awaited job={job}>
      {(branches) => (
        <BranchList
          branches={branches}
          drawn={{ discs: route.soluna }}
          onChoose={({ result }) => follow(result)}
        />
      )}
    </Awaited>
  );
}

function Section({ route, tab }: { route: Route; tab: Tab }): JSX.Element {
  const setup = setupOf(route, []);
  switch (tab) {
    case "moves":
      return <Moves route={route} />;
    case "tree":
    case "strategy":
      return <Tree key={tab} setup={setup} discs={route.soluna} kind={tab} />;
    case "bestPlay":
      return <Figure setup={setup} kind="line" label={say.bestPlay} />;
    case "card":
      return <CardSection route={route} />;
    case "ownCard":
      return <OwnCard route={route} />;
    case "picture":
      return <Figure setup={setup} kind="position" label={say.position} />;
  }
}

export function Analyse({ route }: { route: Route }): JSX.Element {
  const setup = setupOf(route, []);
  const table = useTable(setup);
  const [valid, setValid] = useState(true);
  const verdict = useJob("verdict", has("verdicts") ? { setup } : null);
  const tabs = tabsOf(route.game);
  const tab = tabs.find((name) => name === route.fields.tab) ?? tabs[0] ?? "picture";
  const Field = table.game === "babylon" ? PositionField : RowField;
  const change = (changes: Partial<Route>, how?: "replace"): void =>
    go({ ...route, moves: [], at: 0, ...changes }, how);
  const play = (): void =>
    go(
      freshRoute("play", route.game, {
        ...setup,
        soluna: route.soluna,
        players: routeOf("play", route.game).players,
      }),
    );
  return (
    <div class="workshop">
      <div class="stack">
        {table.game === "babylon" ? (
          <StacksEditor table={table} discs={route.soluna} onChange={(start) => change({ start })} />
        ) : (
          <RowEditor setup={setup} table={table} onChange={(start) => change({ start })} />
        )}
        <div class="panel">
          <Field
            value={table.position}
            onChange={(start) => change({ start }, "replace")}
            onValidity={setValid}
          />
          <div class="row">
            <RulesFields setup={setup} onChange={change} />
          </div>
          <Button look="primary" icon="play" label={say.playFromHere} disabled={!valid} onClick={play} />
        </div>
      </div>
      <div class={valid ? "stack" : "stack outdated"}>
        {has("verdicts") && (
          <section class="panel headline" aria-live="polite">
            <Awaited job={verdict}>
              {({ headline, reasons }) => (
                <>
                  <h2>{sentence(headline)}</h2>
                  {has("strategies") &&
                    reasons.map((text) => (
                      <p key={text.en}>
                        <Notation text={sentence(text)} />
                      </p>
                    ))}
                </>
              )}
            </Awaited>
          </section>
        )}
        <section class="panel" aria-label={t(say[tab])}>
          <Choices
            look="tabs"
            label={say.sections}
            value={tab}
            options={tabs.map((name) => [name, say[name]] as const)}
            onChange={(name) => setFields({ tab: name })}
          />
          {(tab !== "moves" || ["idle", "done"].includes(verdict.status)) && (
            <Section route={route} tab={tab} />
          )}
        </section>
      </div>
    </div>
  );
}
