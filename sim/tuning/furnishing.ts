/** Between a track's samples, m. */
export const SAMPLE_SPACING = 2;

export const GRID = {
  slots: 24,
  /** From the start line back to pole, and from each slot to the next, m. */
  pole: 6,
  pitch: 8,
  /** Of each column from the middle of the road: a share of the road's width, and at most, m. */
  stagger: 0.22,
  widestStagger: 3.4,
  /** Road that should be straight beyond the line, m. */
  getaway: 130,
} as const;

export const PIT_LANE = {
  /** From the start line to the middle of the limiter zone, m. */
  middle: -20,
  /** Lengths, m. */
  limiter: 105,
  entryRoad: 58,
  exitRoad: 55,
  boxes: 12,
  boxPitch: 8,
  /** Across, m: from the track's edge to the pit wall, and on to the lane. */
  wall: 1.5,
  apron: 0.7,
  width: 6,
  boxWidth: 4.5,
  buildings: 14,
} as const;

/** All in m, unless a share. */
export const VERGES = {
  kerb: 1.5,
  /** How far the kerb on the outside runs on past the end of a corner. */
  exitKerb: 26,
  /** From the edge to the wall, along a straight. */
  grass: 7,
  /** Run-off and gravel together, for each m/s at which a GT arrives, and their bounds. */
  escapePerSpeed: 0.36,
  escape: [9, 21],
  /** The share of that which is painted. */
  painted: 0.3,
  /** How far the escape area reaches before and after its corner. */
  escapeBefore: 22,
  escapeAfter: 48,
  /** Grass between the gravel and the wall. */
  beyondGravel: 1.5,
  /** From the edge to the wall, on and under a bridge. */
  parapet: 1.6,
  /** The least ground between the edge and the line halfway to the next stretch. */
  shoulder: 0.5,
  /** The most that a wall or an edge moves across, per metre along. */
  slope: 0.45,
  /** The lengths over which a kerb grows to its full width, and an escape area gives way to the pit road. */
  kerbTaper: 4,
  pitTaper: 24,
  /** How far before a corner its arrival speed is read. */
  approach: 70,
  /** A strip of run-off or gravel that would be thinner than this is left as grass. */
  thinnest: 0.4,
} as const;

export const CORNERS = {
  /** A gentler curve than this radius is a straight, m. */
  widestRadius: 450,
  /** A smaller turn than this is no corner, rad. */
  leastTurn: 0.3,
  /** A corner tighter than this radius ends a straight, m. */
  brakingRadius: 140,
} as const;

export const DRS_ZONES = {
  /** A second zone needs a straight this long, m. */
  secondStraight: 220,
  /** From the corner before to the zone, and from the zone to the corner after, m. */
  afterCorner: 25,
  beforeCorner: 45,
  /** From the detection point to the zone, m. */
  detection: 90,
} as const;
