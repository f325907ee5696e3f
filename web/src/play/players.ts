import type { Route, Seat, Side } from "../protocol";
import { HUMAN, sideOf } from "../state/routes";
import { say } from "../words/play";
import { t } from "../words/text";

export const SIDES = [0, 1] as const;

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function isHuman(route: Route, side: Side): boolean {
  return route.players[side] === HUMAN;
}

/** Whether this side is the only person at the table. */
export function isYou(route: Route, side: Side): boolean {
  return isHuman(route, side) && !isHuman(route, otherSide(side));
}

export function nameOf(route: Route, side: Side): string {
  if (isYou(route, side)) return t(say.you);
  return t(isYou(route, otherSide(side)) ? say.computer : say.sides[side]);
}

/** The name as the subject of a sentence. */
export function subjectOf(route: Route, side: Side): string {
  return isYou(route, otherSide(side)) ? t(say.theComputer) : nameOf(route, side);
}

export function ownerOf(route: Route, seat: Seat): { side: Side; name: string } {
  const side = sideOf(route, seat);
  return { side, name: nameOf(route, side) };
}
