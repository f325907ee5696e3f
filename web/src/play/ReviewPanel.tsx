import type { JSX } from "preact";
import type { Mistake, Review, Route, Table } from "../protocol";
import { goAndShow } from "../state/address";
import { afterSteps } from "../state/routes";
import { Button } from "../ui/Button";
import { Notation } from "../ui/Notation";
import { say } from "../words/play";
import { t } from "../words/text";
import { Strip } from "./Strip";

interface Props {
  route: Route;
  review: Review;
  log: Table["log"];
}

function MistakeShown({ route, mistake, log }: Omit<Props, "review"> & { mistake: Mistake }): JSX.Element {
  const { at, better, comment, punishment } = mistake;
  const played = log[at];
  const punished = { ...afterSteps({ ...route, at: at + 1 }, ...punishment), at: at + 2 };
  return (
    <div class="stack note">
      <p role="status">
        {played && (
          <strong>
            <Notation text={t(say.mistakeAt(at + 1, t(played.said)))} />
          </strong>
        )}{" "}
        <Notation text={t(comment)} />
      </p>
      <div class="row">
        {better && (
          <Button
            look="primary"
            label={say.playBetter}
            onClick={() => goAndShow(afterSteps({ ...route, at }, better))}
          />
        )}
        {punishment.length > 0 && <Button label={say.showPunishment} onClick={() => goAndShow(punished)} />}
      </div>
    </div>
  );
}

export function ReviewPanel({ route, review, log }: Props): JSX.Element {
  const { mistakes, decisive } = review;
  const here = mistakes.find(({ at }) => at === route.at) ?? mistakes.find(({ at }) => at + 1 === route.at);
  return (
    <>
      <Strip route={route} review={review} />
      {here ? <MistakeShown route={route} mistake={here} log={log} /> : <p>{t(review.summary)}</p>}
      {decisive !== null && decisive !== route.at && (
        <Button label={say.showMistake} onClick={() => goAndShow({ ...route, at: decisive }, "replace")} />
      )}
    </>
  );
}
