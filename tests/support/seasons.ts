// Careers whose results are dictated rather than raced.
import { nextRound } from '../../sim/career/calendar.ts';
import { PLAYER } from '../../sim/career/career.ts';
import { settleRace } from '../../sim/career/weekend.ts';

/** The rivals finish in their usual order, and the player in a place, or with null not at all. */
export function outcomeOf({ season }, place, conditions = new Map()) {
  const order = season.rivals.map(({ driver }) => driver).toSpliced((place ?? Infinity) - 1, 0, PLAYER);
  const finished = (id) => id !== PLAYER || place !== null;
  return { conditions, classification: order.map((id) => ({ id, finished: finished(id), lapsCompleted: 0 })) };
}

export const finishRound = (career, place, car = career.cars[0]) => settleRace(career, car, outcomeOf(career, place));

export function finishSeason(career, place) {
  while (nextRound(career)) finishRound(career, place);
  return career;
}
