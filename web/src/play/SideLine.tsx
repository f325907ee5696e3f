// Says that the table shows something other than the game that was played, and leads back to it.

import type { JSX } from "preact";
import type { Route } from "../protocol";
import { goAndShow } from "../state/address";
import { backToGame, forkOf } from "../state/routes";
import { Button } from "../ui/Button";
import { say } from "../words/play";
import { t } from "../words/text";

export function SideLine({ route }: { route: Route }): JSX.Element {
  return (
    <section class="panel side-line">
      <p role="status">{t(say.sideLine(forkOf(route) + 1))}</p>
      <div class="row small">
        <Button
          look="primary"
          icon="undo"
          label={say.backToGame}
          onClick={() => goAndShow(backToGame(route))}
        />
        {!route.score && (
          <Button label={say.keepLine} onClick={() => goAndShow({ ...route, played: null })} />
        )}
      </div>
    </section>
  );
}
