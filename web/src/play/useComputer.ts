// Makes the computer's moves.

import { useEffect } from "preact/hooks";
import { useJob, type Job } from "../engine/useJob";
import type { Choice, Route, Table } from "../protocol";
import { currentRoute, go } from "../state/address";
import { afterSteps, sameStep, setupOf, sideOf } from "../state/routes";
import { isHuman } from "./players";

/** Long enough to see one move land before the next begins. */
const MILLISECONDS_OF_PAUSE = 650;

function standing(route: Route): string {
  return JSON.stringify([route.view, setupOf(route)]);
}

/** The computer waits while `paused`, and while earlier moves are being looked at. */
export function useComputer(route: Route, table: Table, paused: boolean): Job<Choice> {
  const side = sideOf(route, table.mover);
  const due = !paused && !table.outcome && route.at === route.moves.length && !isHuman(route, side);
  const job = useJob(
    "choose",
    due ? { setup: setupOf(route), player: route.players[side], seed: route.seed } : null,
    true,
  );
  const choice = job.answer;
  useEffect(() => {
    if (!choice) return undefined;
    const timer = setTimeout(() => {
      // An undo can come just before this effect is cleaned up.
      if (standing(currentRoute()) === standing(route))
        go(afterSteps(currentRoute(), choice.step), "replace");
    }, MILLISECONDS_OF_PAUSE);
    return () => clearTimeout(timer);
  }, [choice]);
  return job;
}

/** The computer's choice behind the last move, if it made it. The seed makes it choose the same again. */
export function useLastChoice(route: Route, table: Table): Choice | null {
  const last = table.log.at(-1);
  const side = last && sideOf(route, last.seat);
  const setup = setupOf(route, route.moves.slice(0, route.at - 1));
  const byComputer = side !== undefined && !isHuman(route, side);
  const { answer } = useJob(
    "choose",
    byComputer ? { setup, player: route.players[side], seed: route.seed } : null,
  );
  return sameStep(answer?.step, route.moves[route.at - 1]) ? answer : null;
}
