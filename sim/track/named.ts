// The circuits that ship with the game.
import { magnitude, wrapSigned } from '../math/scalar.ts';
import { atan2, cos, sin, TAU } from '../math/trig.ts';
import { type Leg, pave } from './layout.ts';
import { after, before } from './loop.ts';
import type { Circuit, Landscape } from './track.ts';

interface NamedCircuit {
  /** What `--track` takes. */
  readonly id: string;
  readonly name: string;
  readonly landscape: Landscape;
  /** One line for a menu. */
  readonly character: string;
  circuit(): Circuit;
}

/** Where two straights would meet, and the radius of the corner that joins them, m. A hairpin takes two. */
type Bend = readonly [x: number, y: number, radius: number];

/** The main straight runs from the last bend to the first. */
function layOut(bends: readonly Bend[]): { legs: Leg[]; heading: number } {
  const count = bends.length;
  const sides = bends.map(([x, y], i) => {
    const [fromX, fromY] = bends[before(i, count)];
    return { length: magnitude(x - fromX, y - fromY), heading: atan2(y - fromY, x - fromX) };
  });
  const corners = bends.map(([, , radius], i) => {
    const turn = wrapSigned(sides[after(i, count)].heading - sides[i].heading, TAU);
    return { turn, radius, cut: Math.abs((radius * sin(turn / 2)) / cos(turn / 2)) };
  });
  const legs = corners.map(({ turn, radius, cut }, i) => ({
    straight: sides[i].length - cut - corners[before(i, count)].cut,
    turn,
    radius,
  }));
  return { legs, heading: sides[0].heading };
}

function named(about: Omit<NamedCircuit, 'circuit'>, width: number, bends: readonly Bend[]): NamedCircuit {
  return {
    ...about,
    circuit() {
      const { legs, heading } = layOut(bends);
      return { name: about.name, landscape: about.landscape, points: pave(legs, width, heading) };
    },
  };
}

export const NAMED_CIRCUITS: readonly NamedCircuit[] = [
  named(
    {
      id: 'harrowmere',
      name: 'Harrowmere Park',
      landscape: 'parkland',
      character: 'A little of everything, and room to pass. The place to start.',
    },
    17.4,
    [
      [590, 0, 26],
      [500, -130, 75],
      [540, -290, 45],
      [345, -290, 65],
      [300, -90, 25],
      [243, -95, 25],
      [235, -235, 55],
      [110, -215, 22],
      [80, -262, 22],
      [-110, -225, 70],
      [-60, 0, 85],
    ],
  ),
  named(
    {
      id: 'bramblecombe',
      name: 'Bramblecombe',
      landscape: 'parkland',
      character: 'Short, narrow and always turning. Hard on tires and on patience.',
    },
    15.2,
    [
      [500, 0, 20],
      [500, 75, 30],
      [400, 95, 34],
      [470, 190, 26],
      [420, 240, 40],
      [300, 190, 60],
      [265, 85, 22],
      [215, 90, 22],
      [200, 200, 45],
      [110, 185, 50],
      [40, 250, 30],
      [-40, 190, 36],
      [20, 100, 30],
      [-30, 50, 24],
      [-10, 0, 24],
    ],
  ),
  named(
    {
      id: 'solanta',
      name: 'Solanta Speedway',
      landscape: 'desert',
      character: 'Flat out between two chicanes. Live in the tow and brake last.',
    },
    17.4,
    [
      [600, 0, 19],
      [615, -45, 19],
      [790, -50, 125],
      [770, -290, 42],
      [600, -330, 50],
      [450, -220, 220],
      [310, -205, 24],
      [285, -160, 24],
      [-90, -175, 75],
      [-85, 0, 90],
    ],
  ),
  named(
    {
      id: 'kesh',
      name: 'Kesh Basin',
      landscape: 'desert',
      character: 'Three straights, three big stops. Brakes and traction decide it.',
    },
    17,
    [
      [620, 0, 21],
      [620, 48, 21],
      [390, 110, 40],
      [450, 370, 21],
      [402, 385, 21],
      [290, 190, 90],
      [190, 150, 26],
      [95, 290, 24],
      [30, 275, 26],
      [-30, 0, 26],
    ],
  ),
  named(
    {
      id: 'falkenjoch',
      name: 'Falkenjoch Ring',
      landscape: 'alpine',
      character: 'A figure of eight: fast esses, a bridge and a long, long bowl.',
    },
    16.4,
    [
      [540, 0, 28],
      [530, -150, 45],
      [430, -130, 48],
      [350, -200, 48],
      [250, -130, 55],
      [110, -160, 80],
      [-130, -10, 62],
      [-215, -130, 68],
      [-120, -235, 70],
      [10, -200, 50],
      [-10, 0, 34],
    ],
  ),
  named(
    {
      id: 'zirben',
      name: 'Zirben Pass',
      landscape: 'alpine',
      character: 'Switchbacks up one side, and one long sweep down the other.',
    },
    16,
    [
      [550, 0, 26],
      [550, 65, 26],
      [350, 85, 23],
      [350, 137, 23],
      [520, 165, 23],
      [520, 217, 23],
      [390, 245, 30],
      [380, 350, 36],
      [200, 340, 130],
      [120, 170, 110],
      [-50, 130, 45],
      [-30, 0, 40],
    ],
  ),
];
