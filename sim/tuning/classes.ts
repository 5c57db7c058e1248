export const CAR_CLASSES = ['club', 'gt', 'formula'] as const;
export type CarClass = (typeof CAR_CLASSES)[number];

export interface ClassTuning {
  /** m. */
  readonly length: number;
  readonly width: number;
  /** kg. Decides who gives way in a collision. */
  readonly mass: number;
  /** Flat out in clear air, m/s. Drag is derived from it. */
  readonly topSpeed: number;
  /** Acceleration while traction is the limit, m/s². */
  readonly launch: number;
  /** W/kg. */
  readonly power: number;
  /** At a standstill, m/s². */
  readonly grip: number;
  readonly braking: number;
  /** Grip gained per (m/s)² of speed, 1/m. Braking gains in proportion. */
  readonly downforce: number;
  /** How fast sideways speed dies away, 1/s. Lower shows more slip. */
  readonly stiffness: number;
  /** Of the tightest turn at a crawl, m. */
  readonly turningRadius: number;
  readonly gears: number;
}

export const CLASSES: Readonly<Record<CarClass, ClassTuning>> = {
  club: {
    length: 4.1,
    width: 1.8,
    mass: 900,
    topSpeed: 165 / 3.6,
    launch: 9.5,
    power: 190,
    grip: 16.5,
    braking: 19,
    downforce: 0,
    stiffness: 6.5,
    turningRadius: 4.2,
    gears: 5,
  },
  gt: {
    length: 4.6,
    width: 1.95,
    mass: 1250,
    topSpeed: 230 / 3.6,
    launch: 12,
    power: 350,
    grip: 18.5,
    braking: 22,
    downforce: 0.0005,
    stiffness: 8.5,
    turningRadius: 4.8,
    gears: 6,
  },
  formula: {
    length: 5.4,
    width: 2,
    mass: 780,
    topSpeed: 330 / 3.6,
    launch: 15,
    power: 750,
    grip: 20,
    braking: 24,
    downforce: 0.0024,
    stiffness: 12,
    turningRadius: 5.4,
    gears: 8,
  },
};
