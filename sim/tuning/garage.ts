export const GARAGE = {
  /** Cars are held to this in the garage and its yard, m/s. */
  speedLimit: 20,
  /** People in one garage at a time, its owner included. */
  mostPeople: 12,
  /** How far from a car's body its doors can be reached, m, and the extra that a late message is allowed. */
  reach: 1.6,
  reachSlack: 1.2,
  /** Nobody gets in or out above this speed, m/s. */
  boardingSpeed: 4,
  /** A seat is given back to someone who reconnects within this long, s. */
  seatKept: 30,
  /** The gate opens for the owner's own car from this far inside it, m. */
  gateOpens: 16,
  /** One blast of the horn, and the least time from its start to the next, s. */
  honk: 0.35,
  honkEvery: 0.8,
  /** An empty car slower than this, m/s and rad/s, is parked. */
  parked: 0.05,
} as const;

export const WALKING = {
  /** Of the circle that a person takes up, m. */
  radius: 0.34,
  /** m/s. */
  walk: 4.6,
  run: 8,
  /** How fast the pace follows the keys, 1/s; and the same while staggering. */
  response: 16,
  staggerResponse: 3.5,
  /** A car that closes faster than this, m/s, knocks a person aside at the second speed, for this long, s. */
  knockFrom: 1.5,
  knockSpeed: 7,
  stagger: 0.7,
  /** The furthest that a car shoves a person in one step, m: less than would put them through a wall. */
  mostShove: 0.4,
} as const;
