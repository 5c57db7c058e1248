export const DIRECTOR = {
  /** A shot lasts at least this long, s, unless there is an incident. */
  hold: 7,
  /** An incident is shown for this long, s. */
  incident: 4.5,
  /** The leaders are shown until this long after lights out, s. */
  start: 9,
  /** Two cars are in a battle within this interval, s. */
  battle: 1.2,
  /** A battle for this place is worth half of one for the lead. */
  halfWorthPlace: 8,
  /** What a battle's worth is multiplied by: with a person in it, with DRS open, and while it is on screen. */
  person: 2.5,
  drs: 1.3,
  onScreen: 1.35,
  /** After this long on one battle, s, its worth is multiplied by `stale` instead. */
  longest: 25,
  stale: 0.6,
} as const;

/** The width of the ground that each camera shows, m, on a picture of 16:9. */
export const SHOTS = {
  /** At rest, and added for each m/s. */
  follow: 105,
  perSpeed: 0.9,
  /** The least for the whole field, the start and the pits. */
  field: 230,
  /** Kept clear round what a camera frames, m. */
  margin: 28,
  /** How far the camera looks ahead of a car, s. */
  lead: 0.22,
  /** How fast a camera settles on a new subject and a new scale, 1/s. */
  pan: 3.2,
  zoom: 2.2,
  /** It cuts, instead of panning, to a subject further than this many pictures away. */
  cut: 1.2,
} as const;
