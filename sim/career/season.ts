// Starting a career and its seasons.
import { InputError } from '../input-error.ts';
import { points } from '../protocol/format.ts';
import type { Difficulty } from '../race/setup.ts';
import { ECONOMY, SERIES } from '../tuning/career.ts';
import type { CarClass } from '../tuning/classes.ts';
import { nextRound } from './calendar.ts';
import type { Career, Season } from './career.ts';
import { FIRST_SLOT, LOANER_SLOT } from './models.ts';
import { licenceProblem } from './promotion.ts';
import { meetRivals } from './rivals.ts';
import { deliverCar } from './workbench.ts';

export function createCareer(name: string, seed: number): Career {
  const rivals = meetRivals(seed, 'club');
  const season: Season = { number: 1, carClass: 'club', difficulty: 'amateur', rivals, results: [], grid: null };
  const career: Career = {
    name,
    seed,
    parts: ECONOMY.startingParts,
    cars: [],
    carsBuilt: 0,
    wall: [],
    season,
    history: [],
  };
  deliverCar(career, FIRST_SLOT);
  deliverCar(career, LOANER_SLOT);
  return career;
}

export const hasBegun = ({ results, grid }: Season): boolean => results.length > 0 || grid !== null;

/** Starts the next season, or changes the terms of one that has not begun. In the same class, rivals keep their cars. */
export function signUp(career: Career, carClass: CarClass, difficulty: Difficulty): void {
  const { season } = career;
  const over = nextRound(career) === undefined;
  if (!over && hasBegun(season)) throw new InputError(`Finish the ${SERIES[season.carClass].name} first.`);
  const problem = licenceProblem(career, carClass);
  if (problem) throw new InputError(problem);
  const rivals = carClass === season.carClass ? season.rivals : meetRivals(career.seed, carClass);
  career.season = { number: season.number + Number(over), carClass, difficulty, rivals, results: [], grid: null };
}

/** One line that tells a player's careers apart. */
export const describeCareer = ({ season, parts }: Career): string =>
  `Season ${season.number}, ${SERIES[season.carClass].name}, ${points(parts)} parts`;
