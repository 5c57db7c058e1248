// The garage and its yard. The origin is the middle of the doorway, which faces west across the yard to the gate.
import type { Pose } from '../track/place.ts';
import { boxAt, disc, gapTo, type Point, rectangle, strip } from './shape.ts';
import { type Solid, solid } from './things.ts';

export const ROOM = { west: 0, east: 33.1, south: -13, north: 13, door: 3.6, wall: 0.6 } as const;
export const YARD = { west: -76, east: 0, south: -30, north: 30, gate: 6 } as const;

export const FLOOR = rectangle(ROOM.west, ROOM.south, ROOM.east, ROOM.north);
export const APRON = rectangle(YARD.west, YARD.south, YARD.east, YARD.north);
/** All that the fence encloses. */
export const PREMISES = rectangle(YARD.west, YARD.south - 2, 46, YARD.north + 2);
export const GATE = rectangle(YARD.west - 0.4, -YARD.gate, YARD.west + 0.4, YARD.gate);
export const JOB_BOARD_AT: Point = { x: -4.6, y: -13.6 };
/** The middle of the painted circle for practising slides. */
export const SKID_PAD: Point = { x: -44, y: 15 };

export const isOnPremises = (point: Point): boolean => gapTo(PREMISES, point) <= 0;

export const BAY = { pitch: 5.4, width: 3.9, length: 6.6, middle: 8.1 } as const;

/** The line between two bays, or a bay's middle at a half. */
const bayLine = (column: number): number => 0.35 + column * BAY.pitch;

const bay = (column: number, side: number): Pose => ({
  x: bayLine(column + 0.5),
  y: side * BAY.middle,
  dirX: 0,
  dirY: -side,
});

/** Where each car belongs: six bays along the north wall, three along the south, and one out front. */
export const PLACES: readonly Pose[] = [
  ...[0, 1, 2, 3, 4, 5].map((column) => bay(column, 1)),
  ...[0, 1, 2].map((column) => bay(column, -1)),
  { x: -4.4, y: -6.4, dirX: -1, dirY: 0 },
];
export const BAYS = PLACES.slice(0, -1);

/** Marked spaces along the yard's south fence, for a towed car whose own place is taken. */
export const SPARE_PLACES: readonly Pose[] = PLACES.map((_, n) => ({ x: -14 - n * 3.4, y: -26, dirX: 0, dirY: 1 }));

/** Where people come in. */
export const ENTRANCE: Point = { x: 7, y: -0.5 };

const at = (x: number, y: number, dirX = 1, dirY = 0): Pose => ({ x, y, dirX, dirY });
const round = (kind: Solid['kind'], radius: number, ...spots: [number, number][]): Solid[] =>
  spots.map(([x, y]) => solid(kind, disc({ x, y }, radius)));

/** Three sides of a box and the two ends of its west side, which leave an opening. */
function enclosure(kind: Solid['kind'], west: number, east: number, half: number, opening: number): Solid[] {
  const { wall } = ROOM;
  return [
    rectangle(west - wall, half, east + wall, half + wall),
    rectangle(west - wall, -half - wall, east + wall, -half),
    rectangle(east, -half, east + wall, half),
    rectangle(west - wall, opening, west, half),
    rectangle(west - wall, -half, west, -opening),
  ].map((shape) => solid(kind, shape));
}

function bayFittings({ x, dirY }: Pose, index: number): Solid[] {
  const back = dirY * ROOM.south;
  const edge = Math.max(0.45, x - BAY.pitch / 2);
  return [
    solid('bench', boxAt(at(x - 0.6, back + dirY * 0.6, -dirY), 2.7, 0.84)),
    solid('chest', boxAt(at(x + 1.5, back + dirY * 0.55), 1.1, 0.6)),
    ...[0, 1, 2].slice(index % 2).flatMap((n) => round('tires', 0.38, [edge, back + dirY * (3 - n * 0.8)])),
  ];
}

const LOUNGE: readonly Solid[] = [
  solid('sofa', boxAt(at(20.6, -10.7), 3.2, 1.15)),
  solid('sofa', boxAt(at(18.1, -8.4, 0, -1), 1.4, 1.15)),
  solid('sofa', boxAt(at(23.1, -8.2, -0.196, 0.981), 1.4, 1.15)),
  solid('table', boxAt(at(20.6, -8.4), 1.8, 1)),
  solid('trophies', boxAt(at(20.6, -12.5), 4.4, 0.55)),
  ...round('plant', 0.3, [17.7, -12.2], [23.5, -12.1], [23.6, -5.7]),
];

const ENGINE_SHOP: readonly Solid[] = [
  solid('bench', boxAt(at(28.4, -12.4, -1), 6, 0.84)),
  solid('bench', boxAt(at(32.5, -8.6, 0, -1), 4.6, 0.84)),
  solid('engine', boxAt(at(27, -9, 0.96, -0.28), 1, 0.8)),
  solid('engine', boxAt(at(29.7, -6.8, 0.352, 0.936), 1, 0.8)),
  solid('chest', boxAt(at(29.4, -10, 0.936, -0.352), 1.1, 0.6)),
  solid('rack', boxAt(at(32.45, 0, 0, -1), 6.6, 1.2)),
  solid('crate', boxAt(at(32.3, 4.2, 0.995, -0.1), 1.1, 1.1)),
  solid('crate', boxAt(at(32.4, -4.1, 0.8, 0.6), 0.75, 0.75)),
  ...round('drum', 0.32, [25.1, -5.6], [25.8, -5.2], [25.1, -10.8]),
  ...round('tires', 0.38, [31.2, -4.9], [30.4, -5.2], [32, -5.4]),
];

const IN_THE_YARD: readonly Solid[] = [
  ...enclosure('fence', YARD.west + ROOM.wall / 2, 46, YARD.north + 2, YARD.gate),
  solid('board', boxAt(at(JOB_BOARD_AT.x, JOB_BOARD_AT.y), 4.4, 1.1)),
  solid('picnic', boxAt(at(-4.4, 11.6, 0.995, 0.1), 3, 2.6)),
  solid('trailer', boxAt(at(-4, 6.6), 4.4, 1.8)),
  solid('container', boxAt(at(-5, 26.5), 6.1, 2.44)),
  solid('container', boxAt(at(-12.5, 27, 0.995, 0.1), 6.1, 2.44)),
  solid('lorry', boxAt(at(-62, -26), 12, 2.5), 'ATTRITION'),
  solid('wreck', boxAt(at(-4.5, -25.5, 0.6, 0.8), 4.1, 1.8)),
  solid('crate', boxAt(at(-1.6, 15.4, 0.995, 0.1), 1, 1)),
  solid('hedge', strip({ x: 1, y: 15.4 }, { x: 1, y: 31.6 }, 1.4)),
  solid('hedge', strip({ x: 1, y: -15.4 }, { x: 1, y: -31.6 }, 1.4)),
  ...round('drum', 0.32, [-2.7, 15.7], [-2.2, 16.6], [-72, 27], [-72.7, 26.4]),
  ...round('tires', 0.38, [-1.4, -9.6], [-1.3, -10.5], [-2.2, -10.2], [-1.6, -19], [-2.3, -19.5], [-1.4, -19.9]),
  ...round(
    'tires',
    0.38,
    [SKID_PAD.x, SKID_PAD.y],
    [SKID_PAD.x + 0.7, SKID_PAD.y + 0.4],
    [SKID_PAD.x, SKID_PAD.y + 0.8],
  ),
  ...round('tires', 0.38, [-22, -13], [-33, -13], [-44, -13], [-55, -13]),
  ...round('lamp', 0.2, [-20, 29], [-66, 29], [-50, -29], [-9, -29], [-74, 8], [-74, -8]),
  ...round('tree', 0.4, [8, 17.4], [21, 17], [29, 18], [39, 15], [41, 3], [40, -12], [5.4, -17.5], [24, -17.4]),
  ...round('tree', 0.5, [12, 20], [34, -19], [14, 27], [36, 26], [15, -25], [40, -26], [-12, 21.5], [-12, -21]),
];

export const FITTINGS: readonly Solid[] = [
  ...enclosure('wall', ROOM.west, ROOM.east, ROOM.north, ROOM.door),
  ...[1, 2, 3, 4, 5].flatMap((n) => [4.2, -4.2].map((y) => solid('column', boxAt(at(bayLine(n), y), 0.68, 0.68)))),
  ...BAYS.flatMap(bayFittings),
  ...LOUNGE,
  ...ENGINE_SHOP,
  ...IN_THE_YARD,
];
