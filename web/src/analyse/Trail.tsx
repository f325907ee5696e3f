// The moves that led from the start to the position being analysed.

import type { JSX } from "preact";
import type { Route, Table } from "../protocol";
import { go } from "../state/address";
import { Button } from "../ui/Button";
import { Notation } from "../ui/Notation";
import { say } from "../words/study";
import { t } from "../words/text";

export function Trail({ route, table }: { route: Route; table: Table }): JSX.Element {
  return (
    <div class="row spread">
      <ol class="trail" aria-label={t(say.trail)}>
        {table.log.map(({ seat, short }, index) => (
          <li key={index}>
            <span class={`seat side-${seat === "first" ? 0 : 1}`}>
              {t(seat === "first" ? say.firstShort : say.secondShort)}
            </span>{" "}
            <Notation text={short} />
          </li>
        ))}
        {!table.outcome && <li class="quiet">{t(say.toMove[table.mover])}</li>}
      </ol>
      <Button icon="undo" label={say.takeBack} onClick={() => go({ ...route, at: route.at - 1 })} />
    </div>
  );
}
