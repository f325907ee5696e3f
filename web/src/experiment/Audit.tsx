// A strategy against the best counter-play.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { catalogue } from "../engine/library";
import { useJob } from "../engine/useJob";
import type { Route, Step } from "../protocol";
import { RowField } from "../setup/RowField";
import { RulesFields } from "../setup/RulesFields";
import { go, setFields } from "../state/address";
import { deal, freshRoute, HUMAN, setupOf } from "../state/routes";
import { Awaited } from "../ui/Awaited";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";
import { Figure } from "../ui/Figure";
import { say } from "../words/experiment";
import { say as general } from "../words/general";
import { sentence, t } from "../words/text";

const SEATS = (["first", "second"] as const).map((seat) => [seat, general[seat]] as const);

export function Audit({ route }: { route: Route }): JSX.Element {
  const setup = setupOf(route, []);
  const strategies = catalogue().strategies.filter(({ deterministic }) => deterministic);
  const chosen =
    strategies.find(({ name }) => name === route.fields.strategy) ??
    strategies.find(({ name }) => name === "greedy");
  const strategy = chosen?.name ?? "";
  const seat = route.fields.seat === "second" ? "second" : "first";
  const [valid, setValid] = useState(true);
  const job = useJob("audit", { setup, strategy, seat });
  const change = (changes: Partial<Route>, how?: "replace"): void =>
    go({ ...route, moves: [], at: 0, ...changes }, how);
  const replay = (moves: Step[]): void =>
    go(
      freshRoute("play", "boxes", {
        ...setup,
        moves,
        players: [HUMAN, strategy],
        starter: seat === "first" ? 1 : 0,
      }),
    );
  return (
    <div class="bench">
      <div class="panel">
        <p class="lead">{t(say.auditExplained)}</p>
        <Select
          label={say.strategy}
          value={strategy}
          options={strategies.map(({ name, label }) => [name, label] as const)}
          onChange={(name) => setFields({ strategy: name })}
        />
        {chosen && <p class="quiet">{sentence(chosen.description)}</p>}
        <Select
          label={say.seat}
          value={seat}
          options={SEATS}
          onChange={(name) => setFields({ seat: name })}
        />
        <RowField
          value={route.start}
          onChange={(start) => change({ start }, "replace")}
          onValidity={setValid}
        />
        <div class="row spread">
          <RulesFields setup={setup} onChange={change} />
          <Button
            icon="again"
            label={say.randomRow}
            onClick={() => change({ start: deal(route.start.split(" ").length) })}
          />
        </div>
      </div>
      <div class={valid ? "panel headline" : "panel headline outdated"}>
        <Awaited job={job}>
          {({ moves, sentences }) => (
            <>
              <div class="stack" role="status">
                {sentences.map((text, index) =>
                  index === 0 ? <h2 key={index}>{sentence(text)}</h2> : <p key={index}>{sentence(text)}</p>,
                )}
              </div>
              <Figure setup={{ ...setup, moves }} kind="game" label={say.auditPicture} />
              <Button icon="play" label={say.replay} onClick={() => replay(moves)} />
            </>
          )}
        </Awaited>
      </div>
    </div>
  );
}
