import { SEASON, SERIES } from '../tuning/career.ts';
import { PLAYER, type Season } from './career.ts';

export interface Standing {
  readonly driver: string;
  readonly rank: number;
  readonly points: number;
  readonly wins: number;
  /** By round: the finishing place, or null for a car that did not take the flag. */
  readonly places: readonly (number | null)[];
}

/** For a place in a round, counted from 1. */
export const pointsFor = ({ carClass }: Season, round: number, place: number | null): number =>
  (SEASON.points[(place ?? Infinity) - 1] ?? 0) * (round === SERIES[carClass].rounds ? SEASON.finale : 1);

/** Level points go to the better best result, then the next best. */
function countBack(a: Pick<Standing, 'places'>, b: Pick<Standing, 'places'>): number {
  const [first, second] = [a, b].map(({ places }) => places.map((place) => place ?? Infinity).sort((x, y) => x - y));
  const differs = first.findIndex((place, i) => place !== second[i]);
  return differs < 0 ? 0 : first[differs] - second[differs];
}

export function standingsOf(season: Season): Standing[] {
  return [...season.rivals.map(({ driver }) => driver), PLAYER]
    .map((driver) => {
      const places = season.results.map(
        ({ order, finishers }) => order.slice(0, finishers).indexOf(driver) + 1 || null,
      );
      const points = places.reduce((sum: number, place, i) => sum + pointsFor(season, i + 1, place), 0);
      return { driver, points, places, wins: places.filter((place) => place === 1).length };
    })
    .sort((a, b) => b.points - a.points || countBack(a, b))
    .map((standing, index) => ({ ...standing, rank: index + 1 }));
}

export const ownStanding = (standings: readonly Standing[]): Standing =>
  standings.find(({ driver }) => driver === PLAYER) as Standing;

/** The driver to beat: the one just ahead in the standings, or the closest chaser of a leader. */
export function rivalToBeat(season: Season): string {
  if (season.results.length === 0) return season.rivals[0].driver;
  const standings = standingsOf(season);
  const { rank } = ownStanding(standings);
  return standings[rank === 1 ? 1 : rank - 2].driver;
}
