// A rule of one's own, which the other experiments then follow.

import type { JSX } from "preact";
import type { Route } from "../protocol";
import { AllowedMoves, RuleBuilder, useOwnRule } from "../setup/OwnRule";
import { go } from "../state/address";
import { setupOf } from "../state/routes";
import { Button } from "../ui/Button";
import { Tick } from "../ui/fields";
import { say as experiment } from "../words/experiment";
import { say as general } from "../words/general";
import { say } from "../words/research";
import { t } from "../words/text";
import { openStart } from "./Winners";

export function MyRules({ route }: { route: Route }): JSX.Element {
  const under = (rule: string): Route => ({ ...route, rule, moves: [], at: 0 });
  const [building, made] = useOwnRule(route.rule, (rule) => go(under(rule), "replace"));
  const open = (rule: string, view: "play" | "analyse"): void =>
    openStart(setupOf(under(rule)), route.start, view);
  return (
    <div class="bench even">
      <div class="panel">
        <RuleBuilder building={building} />
        <Tick label={general.misere} value={route.misere} onChange={(misere) => go({ ...route, misere })} />
      </div>
      <div class="panel headline result">
        {made ? (
          <>
            <div class="row">
              <Button
                look="primary"
                icon="play"
                label={say.playRule}
                onClick={() => open(made.name, "play")}
              />
              <Button icon="analyse" label={say.analyseRule} onClick={() => open(made.name, "analyse")} />
              <Button
                icon="experiment"
                label={say.gridOfRule}
                onClick={() =>
                  go({ ...under(made.name), fields: { ...route.fields, tab: "twoColours", size: undefined } })
                }
              />
            </div>
            <h2>{t(say.allowedMoves)}</h2>
            <AllowedMoves rule={made} />
          </>
        ) : (
          <p class="quiet">{t(building.failure ? experiment.correctField : say.nothingYet)}</p>
        )}
      </div>
    </div>
  );
}
