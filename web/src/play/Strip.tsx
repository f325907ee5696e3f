// Who was winning after each move: bars above the line for the left player, below it for the right.

import type { JSX } from "preact";
import type { Review, Route, Standing } from "../protocol";
import { go } from "../state/address";
import { sideOf } from "../state/routes";
import { say } from "../words/play";
import { euros, t } from "../words/text";
import { nameOf, ownerOf } from "./players";

/** A small lead still has to show. */
const SHORTEST_BAR = 0.2;

export function Strip({ route, review }: { route: Route; review: Review }): JSX.Element {
  const lead = ({ margin }: Standing): number => Math.abs(Number(margin ?? 1));
  const widest = Math.max(1, ...review.standings.map(lead));
  const leader = (standing: Standing | undefined): string => {
    if (!standing?.outcome) return t(say.unknown);
    if (standing.outcome === "draw") return t(say.nobody);
    const margin = standing.margin === null ? "" : `, ${euros(standing.margin.replace("-", ""), true)}`;
    return ownerOf(route, standing.outcome).name + margin;
  };
  const ahead = leader(review.standings[route.at]);
  const standing = t(route.at === 0 ? say.atStart(ahead) : say.standing(route.at, ahead));
  return (
    <div class="strip">
      <span class="strip-name side-0">▲ {nameOf(route, 0)}</span>
      <div class="strip-bars">
        {review.standings.map((each, at) => {
          const { outcome } = each;
          const side = outcome && outcome !== "draw" ? `side-${sideOf(route, outcome)}` : "level";
          const wrong = review.mistakes.some((mistake) => mistake.at + 1 === at);
          return (
            <span key={at} class={`${side}${at === route.at ? " current" : ""}${wrong ? " wrong" : ""}`}>
              <i style={{ "--share": Math.max(SHORTEST_BAR, lead(each) / widest) }} />
            </span>
          );
        })}
        <input
          type="range"
          min={0}
          max={route.moves.length}
          value={route.at}
          aria-label={t(say.strip)}
          aria-valuetext={standing}
          onInput={(event) => go({ ...route, at: event.currentTarget.valueAsNumber }, "replace")}
        />
      </div>
      <span class="strip-name side-1">▼ {nameOf(route, 1)}</span>
      <p class="quiet">{standing}</p>
    </div>
  );
}
