import { SEASON, SERIES } from '../tuning/career.ts';
import { CAR_CLASSES, type CarClass } from '../tuning/classes.ts';
import type { Career } from './career.ts';

export const classAbove = (carClass: CarClass): CarClass | undefined => CAR_CLASSES[CAR_CLASSES.indexOf(carClass) + 1];

/** Why the player may not yet race a season in a class or buy its cars, if they may not. A licence is never lost. */
export function licenceProblem({ history }: Pick<Career, 'history'>, carClass: CarClass): string | undefined {
  const below = CAR_CLASSES.find((other) => classAbove(other) === carClass);
  if (!below || history.some((past) => past.carClass === below && past.rank <= SEASON.promoted)) return undefined;
  return `Finish in the top ${SEASON.promoted} of the ${SERIES[below].name} first.`;
}
