// The pieces that generated circuits are made of. A pair is a range. Listing a piece twice makes it twice as likely.

type Range = readonly [number, number];

export interface Feature {
  /** Positive degrees turn left, until the generator mirrors them. `straight` leads in from the corner before. m. */
  readonly corners: readonly { readonly degrees: Range; readonly radius: Range; readonly straight?: Range }[];
  /** Whether it may also be driven from its other end. */
  readonly reversible?: boolean;
}

const hairpin: Feature = { corners: [{ degrees: [148, 185], radius: [21, 28] }] };
const tight: Feature = { corners: [{ degrees: [80, 135], radius: [19, 30] }] };
const medium: Feature = { corners: [{ degrees: [55, 115], radius: [34, 58] }] };
const sweeper: Feature = { corners: [{ degrees: [60, 125], radius: [75, 130] }] };
const kink: Feature = { corners: [{ degrees: [22, 42], radius: [90, 190] }] };
const carousel: Feature = { corners: [{ degrees: [160, 215], radius: [40, 62] }] };
const doubleApex: Feature = {
  corners: [
    { degrees: [60, 95], radius: [26, 45] },
    { degrees: [60, 95], radius: [26, 45], straight: [25, 55] },
  ],
};
const spiral: Feature = {
  corners: [
    { degrees: [45, 80], radius: [80, 125] },
    { degrees: [75, 115], radius: [26, 42] },
  ],
  reversible: true,
};
const chicane: Feature = {
  corners: [
    { degrees: [60, 88], radius: [18, 24] },
    { degrees: [-85, -55], radius: [18, 26], straight: [8, 20] },
  ],
};
const busStop: Feature = {
  corners: [
    { degrees: [42, 55], radius: [22, 28] },
    { degrees: [-100, -85], radius: [22, 28], straight: [10, 18] },
    { degrees: [42, 55], radius: [26, 36], straight: [10, 18] },
  ],
};
const esses: Feature = {
  corners: [
    { degrees: [40, 70], radius: [42, 70] },
    { degrees: [-95, -65], radius: [38, 58], straight: [4, 18] },
    { degrees: [55, 95], radius: [38, 62], straight: [4, 18] },
  ],
};

const FLICKS = [chicane, chicane, busStop, esses];

/** A lap opens with a heavy braking zone. A slow corner and a change of direction follow, chosen not to repeat it. */
export const OPENINGS: readonly { first: Feature; slow: readonly Feature[]; flicks: readonly Feature[] }[] = [
  { first: hairpin, slow: [tight, doubleApex], flicks: FLICKS },
  { first: tight, slow: [hairpin], flicks: FLICKS },
  { first: tight, slow: [hairpin], flicks: FLICKS },
  { first: chicane, slow: [hairpin], flicks: [esses, medium] },
];

/** Every lap has one of these. */
export const FAST_CORNERS = [sweeper, sweeper, spiral];

export const EXTRAS = {
  counts: [2, 3, 3, 4],
  features: [tight, medium, medium, kink, kink, carousel, doubleApex, spiral, sweeper, hairpin],
} as const;
