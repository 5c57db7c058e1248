// Every round trip through the depots that is worth driving: about the right length, with short cuts, and no U-turn.
import { JOB_BOARD } from '../../tuning/streets.ts';
import { apart, type Point } from '../shape.ts';
import { DEPOTS, HOME } from './plan.ts';
import { lengthOf, route, routeThrough, type Way, type Waypoint } from './routes.ts';
import { pointOf, streetThrough } from './streets.ts';

export interface Stop extends Point {
  readonly name: string;
  /** Only a dirt track leads to it. */
  readonly offRoad: boolean;
}

const WORKSHOP: Stop = { name: 'The Workshop', ...pointOf(HOME), offRoad: false };

/** From the yard through the stops in turn. */
export const routeOf = (stops: readonly Stop[], way: Way): Waypoint[] => routeThrough([WORKSHOP, ...stops], way);

function findRounds(): Stop[][] {
  const { length, stops: count, leastLeg, leastSaving } = JOB_BOARD;
  const depots = DEPOTS.map(([name, spot]) => ({
    name,
    ...pointOf(spot),
    offRoad: streetThrough(spot).street.kind === 'track',
  }));
  const stops = [WORKSHOP, ...depots];
  const legs = stops.map((from) =>
    stops.map((to) => {
      const paths = [route(from, to, 'road'), route(from, to, 'quick')];
      return { paths, road: lengthOf(paths[0]), quick: lengthOf(paths[1]) };
    }),
  );
  const found: Stop[][] = [];
  const extend = (visited: readonly number[], road: number, quick: number): void => {
    const from = visited[visited.length - 1];
    const arrived = from === 0 ? undefined : legs[visited[visited.length - 2]][from];

    for (const [to, leg] of legs[from].entries()) {
      const homeward = to === 0;
      if (homeward ? visited.length <= count[0] : visited.includes(to) || visited.length > count[1]) continue;
      if (apart(stops[from], stops[to]) < leastLeg || road + leg.road > length[1]) continue;
      if (arrived?.paths.some((path, way) => path.at(-2) === leg.paths[way][1])) continue;
      if (!homeward) extend([...visited, to], road + leg.road, quick + leg.quick);
      else if (road + leg.road >= length[0] && road + leg.road - quick - leg.quick >= leastSaving) {
        found.push([...visited.slice(1), 0].map((index) => stops[index]));
      }
    }
  };
  extend([0], 0, 0);
  return found;
}

let all: Stop[][] | undefined;

/** Each ends at the yard. */
export function rounds(): readonly (readonly Stop[])[] {
  all ??= findRounds();
  return all;
}
