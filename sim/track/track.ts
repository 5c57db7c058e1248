// Distances run along the centre line from the start line. Offsets run across it, positive to the driver's left.

export const LANDSCAPES = ['parkland', 'desert', 'alpine'] as const;
export type Landscape = (typeof LANDSCAPES)[number];

/** x east, y north, then the width to the right and to the left of the centre line, all in m. */
export type CircuitPoint = readonly [x: number, y: number, right: number, left: number];

/** A circuit as it is sent and stored: plain data, from which `buildTrack` makes the same track everywhere. */
export interface Circuit {
  readonly name: string;
  readonly landscape: Landscape;
  /** In driving order. The first is not repeated. */
  readonly points: readonly CircuitPoint[];
}

/** 1 is the driver's left, -1 their right: the sign of an offset on that side. */
export type Side = 1 | -1;
export const SIDES: readonly Side[] = [1, -1];

/**
 * One side of the road, per sample. Each value is how far from the centre line a band ends, m, never negative.
 * Bands lie in this order, an absent one ends where the one before does, and grass fills the rest up to the wall.
 */
export interface Verge {
  readonly edge: Float64Array;
  readonly kerb: Float64Array;
  /** Painted tarmac. */
  readonly runoff: Float64Array;
  readonly gravel: Float64Array;
  /** Moves by at most 0.5 m per metre of track, and never reaches another stretch on the same level. */
  readonly wall: Float64Array;
}

/** Per sample of the centre line. */
export interface RacingLine {
  readonly offset: Float64Array;
  /** Of the line itself, 1/m, positive to the left. */
  readonly curvature: Float64Array;
  /** The line's length from this sample to the next, m. */
  readonly span: Float64Array;
}

export interface GridSlot {
  /** Negative: the grid stands behind the line. */
  readonly distance: number;
  readonly offset: number;
}

/** Distances here increase from `entry` to `exit`, and are negative before the start line. */
export interface PitLane {
  readonly side: Side;
  /** Where the pit road leaves the track. */
  readonly entry: number;
  /** The limiter holds between these two, where the pit wall stands between the lane and the track. */
  readonly limitStart: number;
  readonly limitEnd: number;
  /** Where the pit road has rejoined the track. */
  readonly exit: number;
  /** Signed offsets of the middle of the through lane and of the boxes beyond it. */
  readonly laneOffset: number;
  readonly boxOffset: number;
  /** Of the pit road, m. */
  readonly width: number;
  /** The distance of each team's box. */
  readonly boxes: readonly number[];
}

/** A stretch of the lap. Both ends are in [0, length), so `end` is the smaller when it spans the start line. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
}

export interface DrsZone extends Stretch {
  readonly detection: number;
}

export interface Corner extends Stretch {
  readonly name: string;
  readonly apex: number;
  /** The way it turns. */
  readonly side: Side;
  /** Of the centre line at its tightest, m. */
  readonly radius: number;
}

/** Where the lap crosses itself. */
export interface Bridge {
  /** The deck. */
  readonly over: Stretch;
  /** The road beneath it. */
  readonly under: Stretch;
}

/** A furnished circuit, sampled evenly from the start line. Never changed once built, so races share it. */
export interface Track {
  readonly circuit: Circuit;
  /** m. */
  readonly length: number;
  readonly count: number;
  /** Between samples: `length / count`, about 2 m. */
  readonly spacing: number;
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** The unit vector along the road. */
  readonly dirX: Float64Array;
  readonly dirY: Float64Array;
  /** 1/m, positive to the left. */
  readonly curvature: Float64Array;
  readonly left: Verge;
  readonly right: Verge;
  readonly line: RacingLine;
  /** 24 slots, pole first. */
  readonly grid: readonly GridSlot[];
  readonly pit: PitLane;
  /** Where sectors 1 and 2 end. */
  readonly sectors: readonly [number, number];
  readonly drsZones: readonly DrsZone[];
  readonly corners: readonly Corner[];
  readonly bridges: readonly Bridge[];
}
