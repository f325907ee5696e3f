// What the review found, with the players under the names that they have on the screen.

import type { JSX } from "preact";
import { Reason } from "../board/Reason";
import type { Mistake, Played, Review, Route } from "../protocol";
import { goAndShow } from "../state/address";
import { sideLine, sideOf } from "../state/routes";
import { Button } from "../ui/Button";
import { Notation } from "../ui/Notation";
import { say } from "../words/play";
import { say as teaching } from "../words/teaching";
import { euros, t } from "../words/text";
import { nextGame } from "./nextGame";
import { isYou, otherSide, ownerOf } from "./players";

interface Props {
  route: Route;
  review: Review;
  log: Played[];
}

/** The mistake to explain: the move just made, unless the one to come was asked for. */
export function mistakeShown({ mistakes }: Review, at: number, asked: number | null): Mistake | undefined {
  const [made, coming] = [at - 1, at].map((moves) => mistakes.find((mistake) => mistake.at === moves));
  return asked === at ? (coming ?? made) : (made ?? coming);
}

function Explained({ route, mistake, log }: Omit<Props, "review"> & { mistake: Mistake }): JSX.Element {
  const { at, better, comment, reason, punishment } = mistake;
  const played = log[at];
  const punish = (): void => goAndShow({ ...sideLine(route, at + 1, punishment), at: at + 2 });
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
      {reason && (
        <p>
          <em>{t(teaching.whyBetter)}</em> <Reason text={reason} />
        </p>
      )}
      <div class="row">
        {better && (
          <Button
            look="primary"
            label={say.playBetter}
            onClick={() => goAndShow(sideLine(route, at, [better]))}
          />
        )}
        {punishment.length > 0 && <Button label={say.showPunishment} onClick={punish} />}
      </div>
    </div>
  );
}

function summary({ route, review, log }: Props): string {
  const { costs, decisive, standings } = review;
  if (review.summary) return t(review.summary);
  const cost = (seat: Played["seat"]): string =>
    `${euros(costs?.[seat] ?? 0)} (${ownerOf(route, seat).name})`;
  const culprit = decisive === null ? undefined : log[decisive];
  const sentences = [
    costs && say.costs(cost("first"), cost("second")),
    culprit ? say.decisive((decisive ?? 0) + 1, ownerOf(route, culprit.seat).name) : say.noneDecisive,
    standings.some(({ outcome }) => !outcome) && say.someUnjudged,
  ];
  return sentences.flatMap((text) => (text ? [t(text)] : [])).join(" ");
}

function LostStart({ route, review }: Omit<Props, "log">): JSX.Element | null {
  const winner = review.standings[0]?.outcome;
  if (!winner || winner === "draw" || !isYou(route, otherSide(sideOf(route, winner)))) return null;
  const swap = (): void => goAndShow(nextGame(route, { starter: otherSide(route.starter) }));
  return (
    <>
      <p>{t(say.lostStart[winner])}</p>
      {!route.score && <Button icon="swap" label={say.takeSeat[winner]} onClick={swap} />}
    </>
  );
}

export function ReviewPanel(
  props: Props & { mistake: Mistake | undefined; onAsk: (at: number) => void },
): JSX.Element {
  const { route, review, log, mistake, onAsk } = props;
  const { decisive } = review;
  return (
    <section class="panel findings">
      {mistake ? (
        <Explained route={route} mistake={mistake} log={log} />
      ) : (
        <>
          <LostStart route={route} review={review} />
          <p>{summary(props)}</p>
        </>
      )}
      {decisive !== null && (decisive !== route.at || mistake?.at !== decisive) && (
        <Button label={say.showMistake} onClick={() => onAsk(decisive)} />
      )}
    </section>
  );
}
