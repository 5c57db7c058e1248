// The district as a surveyor would note it: streets through points, and what each quarter is for. Metres.
import { disc, rectangle, type Shape } from '../shape.ts';
import { type Patch, patch, type Solid, solid } from '../things.ts';

export type Spot = readonly [x: number, y: number];

/** The carriageway's width and each pavement's, m. */
export const STREET_KINDS = {
  avenue: { width: 17, pavement: 3.5 },
  street: { width: 14, pavement: 3 },
  cobbles: { width: 12, pavement: 2.2 },
  lane: { width: 12, pavement: 0 },
  track: { width: 7, pavement: 0 },
} as const;
export type StreetKind = keyof typeof STREET_KINDS;

export const LIMITS = { west: -505, east: 395, south: -276, north: 322 } as const;

/** The northing of the railway, beyond the wall. */
export const RAILWAY = LIMITS.north + 10;

export const CIRCUS = { x: -100, y: 130, island: 11 } as const;
/** Where a parts run starts and ends, just inside the gate. */
export const HOME: Spot = [-66, 0];

/** Pairs of numbers, x then y. Streets that share a point meet there. */
type StreetPlan = readonly [name: string, kind: StreetKind, through: readonly number[]];

export const STREET_PLANS: readonly StreetPlan[] = [
  ['Foundry Road', 'street', [-100, -255, -100, -180, -100, -110, -100, 0, -100, 110]],
  ['Station Avenue', 'avenue', [-100, 150, -104, 210, -110, 275]],
  ['Linden Boulevard', 'avenue', [-80, 130, 15, 128, 120, 135, 230, 150, 335, 120]],
  ['Corn Street', 'street', [-120, 130, -190, 138, -275, 135, -360, 110, -450, 100]],
  [
    'The Circus',
    'street',
    [-100, 110, -86, 116, -80, 130, -86, 144, -100, 150, -114, 144, -120, 130, -114, 116, -100, 110],
  ],
  ['Railway Terrace', 'street', [-270, 278, -190, 277, -110, 275, 0, 278, 125, 275]],
  ['Orchard Rise', 'street', [125, 275, 235, 268, 310, 220, 335, 120, 345, 30, 340, -60]],
  ['Gasworks Road', 'street', [340, -60, 338, -135, 325, -205, 290, -245, 235, -255]],
  ['The Quay', 'avenue', [235, -255, 120, -255, 0, -255, -100, -255, -185, -255, -270, -255]],
  [
    'Mill Lane',
    'lane',
    [-270, -255, -365, -230, -430, -145, -455, -30, -454, 35, -450, 100, -436, 185, -385, 250, -270, 278],
  ],
  [
    'Kiln Street',
    'street',
    [125, 275, 128, 205, 120, 135, 113, 75, 115, 20, 117, -48, 120, -115, 120, -185, 120, -255],
  ],
  ['Ropewalk', 'street', [-275, -120, -190, -118, -100, -110, 10, -110, 120, -115, 175, -110, 230, -100, 340, -60]],
  [
    'Chapel Street',
    'cobbles',
    [-270, -255, -278, -190, -275, -120, -295, -60, -285, 5, -268, 70, -275, 135, -276, 206, -270, 278],
  ],
  ['Market Street', 'cobbles', [-100, 0, -150, 4, -195, 12, -245, 2, -285, 5]],
  ['Candle Row', 'cobbles', [-190, -118, -180, -60, -195, 12, -205, 75, -190, 138]],
  ['Dairy Lane', 'lane', [-285, 5, -360, -25, -455, -30]],
  ['Pear Tree Way', 'street', [115, 20, 190, 38, 265, 12, 345, 30]],
  ['The Workshop', 'lane', [...HOME, -100, 0]],
  ['Linden Park', 'track', [-104, 210, -50, 222, 5, 236, 65, 226, 128, 205]],
  ['Windmill Track', 'track', [-360, 110, -350, 75, -362, 40, -352, 5, -360, -25]],
  ['Breakers Track', 'track', [230, -100, 218, -140, 228, -180, 220, -220, 235, -255]],
];

/** Which side of its street a thing is on, going the way that the street is listed. */
export const LEFT = 1;
export const RIGHT = -1;

export type Trouble = 'Burst main' | 'Fallen tree' | 'Resurfacing' | 'Spilled load' | 'Gas leak' | 'Subsidence';

export const ROADBLOCKS: readonly (readonly [sign: Trouble, at: Spot, side: number])[] = [
  ['Burst main', [10, -110], RIGHT],
  ['Fallen tree', [15, 128], LEFT],
  ['Resurfacing', [-276, 206], LEFT],
  ['Spilled load', [-185, -255], RIGHT],
  ['Gas leak', [117, -48], RIGHT],
  ['Subsidence', [-454, 35], RIGHT],
];

/** Where parts are collected: the name, a point of a street, and the side that the building is on. */
export const DEPOTS: readonly (readonly [name: string, at: Spot, side: number])[] = [
  ['Goods Yard', [-190, 277], RIGHT],
  ['Ironmonger', [-205, 75], LEFT],
  ['Chandlery', [0, -255], RIGHT],
  ['Gasworks', [290, -245], RIGHT],
  ['Sawmill', [-436, 185], LEFT],
  ['Tractor Barn', [-430, -145], RIGHT],
  ['Tire Depot', [113, 75], RIGHT],
  ['Bus Garage', [235, 268], RIGHT],
  ['Fuel Stop', [230, 150], RIGHT],
  ['Timber Yard', [175, -110], RIGHT],
  ['Boatyard', [-365, -230], RIGHT],
  ['Brickworks', [120, -185], LEFT],
  ['Foundry', [-100, -180], RIGHT],
  ['Paint Shop', [-295, -60], LEFT],
  ['Radio Shop', [265, 12], RIGHT],
  ['Park Stores', [5, 236], LEFT],
  ['Old Mill', [-362, 40], LEFT],
  ['Breakers', [228, -180], RIGHT],
];

export type Quarter = 'town' | 'park' | 'suburb' | 'works' | 'docks' | 'farm';

/** The first that holds a point decides. Everywhere else is farmland. */
export const QUARTERS: readonly (readonly [Quarter, Shape])[] = [
  ['park', rectangle(-98, 134, 122, 274)],
  ['docks', rectangle(-272, -300, 200, -207)],
  ['town', rectangle(-325, -207, -100, 156)],
  ['town', rectangle(-272, 156, -98, 310)],
  ['town', rectangle(-100, 40, 116, 134)],
  ['suburb', rectangle(-98, -22, 400, 310)],
  ['works', rectangle(-100, -300, 400, 40)],
];

export const GROUNDS: readonly Patch[] = [
  patch('lawn', rectangle(-92, 140, 116, 268)),
  patch('lawn', rectangle(-76, -32, 46, 32)),

  patch('waste', rectangle(-92, -248, 330, -122)),
  patch('quay', rectangle(-285, LIMITS.south, 260, -205)),
  patch('waste', rectangle(128, -100, 330, -30)),
];

export const MARKET: Patch = patch('square', rectangle(-232, -20, -160, 44));

/** Kept clear of buildings. */
export const OPEN_GROUNDS: readonly Patch[] = [
  patch('ballast', rectangle(LIMITS.west - 90, RAILWAY - 8, LIMITS.east + 90, RAILWAY + 8)),
  MARKET,
  patch('square', rectangle(-146, 284, -74, LIMITS.north)),
  patch('pitch', rectangle(165, 62, 255, 108)),
  patch('allotment', rectangle(-70, -84, 20, -46)),
  patch('allotment', rectangle(165, 180, 255, 222)),
  patch('wheat', rectangle(-420, 135, -325, 215)),
  patch('wheat', rectangle(-400, -125, -335, -48)),
  patch('plough', rectangle(-372, -195, -312, -135)),
  patch('plough', rectangle(-400, -8, -372, 88)),
];

export const LANDMARKS: readonly Solid[] = [
  solid('water', rectangle(LIMITS.west - 90, LIMITS.south - 120, LIMITS.east + 90, LIMITS.south)),
  solid('water', disc({ x: 62, y: 194 }, 17)),
  solid('hedge', rectangle(LIMITS.west - 2, LIMITS.south, LIMITS.west, LIMITS.north)),
  solid('hedge', rectangle(LIMITS.east, LIMITS.south, LIMITS.east + 2, LIMITS.north)),
  solid('fence', rectangle(LIMITS.west - 2, LIMITS.north, LIMITS.east + 2, LIMITS.north + 0.8)),
  solid('fountain', disc(CIRCUS, CIRCUS.island - 3)),
  solid('fountain', disc({ x: -175, y: 30 }, 3.2)),
  solid('church', rectangle(-252, 94, -222, 109)),
  solid('church', rectangle(-258, -102, -226, -87)),
  solid('fountain', disc({ x: -110, y: 294 }, 3)),
  solid('bandstand', disc({ x: -30, y: 200 }, 6)),
  solid('windmill', disc({ x: -382, y: 62 }, 4.5)),
  solid('tank', disc({ x: 272, y: -168 }, 14)),
  solid('tank', disc({ x: 268, y: -130 }, 11)),
  solid('depot', rectangle(-142, 302, -78, 320), 'Central Station'),
  solid('chimney', disc({ x: -56, y: -160 }, 2.2)),
  solid('chimney', disc({ x: 84, y: -150 }, 2.2)),
  solid('chimney', disc({ x: 84, y: -162 }, 2.2)),
  solid('goal', rectangle(166, 81.5, 168, 88.5)),
  solid('goal', rectangle(252, 81.5, 254, 88.5)),
];
