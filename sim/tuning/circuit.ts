/** What any circuit must satisfy, whatever its source. */
export const CIRCUIT_LIMITS = {
  /** Of a lap, m. The shortest holds the grid, the pit lane and a corner at each end. */
  shortest: 500,
  longest: 30_000,
  /** Enough for the longest lap at a point every 60 cm. */
  points: 50_000,
  /** From the origin, m. Leaves room for map projections such as UTM. */
  farthest: 100_000_000,
  /** Of the whole road, m. */
  narrowest: 6,
  widest: 50,
  bridges: 12,
  /** Characters. */
  name: 60,
} as const;

/** How points from a file become a drivable centre line. */
export const SURVEY = {
  /** Of the whole road where a file gives none, m. */
  width: 14,
  /** Between the points of a circuit that we draw or redraw, m. */
  step: 4,
  /** Points further apart than this are the corners of a polygon, not samples of a curve, m. */
  sparse: 30,
  /** Points closer than this add noise and no shape, m. */
  dense: 1.5,
  /** A file's own curve is redrawn if it is anywhere tighter than this radius, m, or its curvature jitters by more, 1/m. */
  sharpestKept: 4.5,
  roughestKept: 0.003,
  /** Rounding a polygon's corner cuts it by this much, m, or by more to reach `roundedRadius`, m. */
  cut: 2.5,
  roundedRadius: 20,
  /** A redrawn corner is opened out to this radius, m. */
  tightestRadius: 11,
  /** Redrawn stretches that run closer than this, centre to centre, are moved apart, m. */
  closest: 14,
  /** A redrawn road gives up width to keep this much ground beside it, m, while half of it is wider than `leanest`, m. */
  verge: 1.8,
  leanest: 4.5,
  /** The gap back to the first point may be this long, m, or about as long as the longest step between points. */
  closingGap: 50,
} as const;

/** The shape of generated circuits. A pair is a range. */
export const GENERATOR = {
  /** m. */
  length: [1650, 2250],
  width: [15.4, 17.4],
  /** Added to the width through slow corners, m. */
  cornerWidening: 1.5,
  mainStraight: [470, 600],
  backStraight: [210, 340],
  /** Between two features. */
  link: [35, 150],
  /** The share of features that turn the same way as the lap. */
  withTheLap: 0.68,
  /** The most that corners may open or close to complete the lap, as a share of their turn. */
  bending: 0.1,
  /** From the last corner to the start line, m. */
  startLine: 235,
  /** The least distance between two stretches, centre to centre, m. */
  separation: 46,
  /** The least distance from the main straight to any other stretch, m. */
  paddock: 70,
  /** The longest that the circuit may be from end to end, as a share of its lap. */
  sprawl: 0.36,
  /** The most ground that a lap may enclose, as a share of a circle of the same length. Rounder is a blob. */
  roundness: 0.46,
  /** Corners of this radius and tighter get all of the widening, m. */
  slowRadius: 35,
  /** The main straight is stretched this much for each metre that another is. */
  mainStraightGive: 0.3,
  /** How far either way from the start line the paddock lies, m. */
  paddockReach: 90,
} as const;
