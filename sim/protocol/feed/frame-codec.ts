// A frame as text. A keyframe stands alone; any other frame holds only how far each field is from what the two
// frames before it foretold.
import { clamp, nearest } from '../../math/scalar.ts';
import type { CarFrame, Frame } from '../../race/frame.ts';
import { MOST_CARS } from '../../race/setup.ts';
import { damagedFrame, packNumbers, unpackNumbers } from './bits.ts';
import { CAR_FIELDS, type Field, RACE_FIELDS } from './fields.ts';
import { carFrom, carNumbers, frameFrom, raceNumbers } from './frame-numbers.ts';

const KEY = 'K';
const DELTA = 'D';

export const isKeyframe = (text: string): boolean => text.startsWith(KEY);

const sizeOf = (cars: number): number => RACE_FIELDS.length + CAR_FIELDS.length * cars;

/** Frames are coded one at a time, so every codec works in this same room, which stays in the processor's cache. */
const SCRATCH = new Int32Array(sizeOf(MOST_CARS));

/** A frame's numbers in order: each field of the race, then each field of a car, once for every car. */
const RUNS = [...RACE_FIELDS, ...CAR_FIELDS].map(({ least, most, moving }, field) => ({
  least,
  most,
  moving,
  ofCars: field >= RACE_FIELDS.length,
}));

/** Three numbers for each field: its steps per unit, least and most. They are read far faster here than from it. */
const scalesOf = (fields: readonly Field[]): Float64Array =>
  Float64Array.from(fields.flatMap(({ stepsPerUnit, least, most }) => [stepsPerUnit, least, most]));

const RACE_SCALES = scalesOf(RACE_FIELDS);
const CAR_SCALES = scalesOf(CAR_FIELDS);

function quantise(scales: Float64Array, numbers: number[], from: number, stride: number): void {
  for (let field = 0; field < numbers.length; field++) {
    const steps = nearest(numbers[field] * scales[3 * field]);
    // Not-a-number passes through the clamp, and is stored as 0.
    SCRATCH[from + field * stride] = clamp(steps, scales[3 * field + 1], scales[3 * field + 2]);
  }
}

const UNITS = new Float64Array(CAR_FIELDS.length);

/** The result is good until the next call. */
function inUnits(scales: Float64Array, steps: Int32Array, from: number, stride: number): Float64Array {
  for (let field = 0; 3 * field < scales.length; field++)
    UNITS[field] = steps[from + field * stride] / scales[3 * field];
  return UNITS;
}

/** One end of a feed: it either encodes frames or decodes them, in order. */
export class FrameCodec {
  private readonly cars: number;
  private readonly values: Int32Array;
  private readonly rates: Int32Array;
  private readonly surprises: Int32Array;

  constructor(cars: number) {
    this.cars = cars;
    this.values = new Int32Array(sizeOf(cars));
    this.rates = new Int32Array(sizeOf(cars));
    this.surprises = SCRATCH.subarray(0, sizeOf(cars));
  }

  /** Of the last frame. */
  get tick(): number {
    return this.values[0];
  }

  encode(frame: Frame, key: boolean): string {
    const { values, rates, surprises, cars } = this;
    if (key) this.forget();
    quantise(RACE_SCALES, raceNumbers(frame), 0, 1);
    for (let car = 0; car < cars; car++) {
      quantise(CAR_SCALES, carNumbers(frame.cars[car]), RACE_FIELDS.length + car, cars);
    }
    let at = 0;
    for (const { moving, ofCars } of RUNS) {
      for (const end = at + (ofCars ? cars : 1); at < end; at++) {
        const change = (surprises[at] - values[at]) | 0;
        values[at] = surprises[at];
        surprises[at] = moving ? change - rates[at] : change;
        if (moving && !key) rates[at] = change;
      }
    }
    return (key ? KEY : DELTA) + packNumbers(surprises);
  }

  /** Moves on to this frame without building it. Throws an `InputError` if it is damaged. */
  decode(text: string): void {
    const { values, rates, surprises, cars } = this;
    const key = isKeyframe(text);
    if (!key && !text.startsWith(DELTA)) throw damagedFrame();
    unpackNumbers(text.slice(1), surprises);
    if (key) this.forget();
    let at = 0;
    for (const { least, most, moving, ofCars } of RUNS) {
      for (const end = at + (ofCars ? cars : 1); at < end; at++) {
        const value = (values[at] + rates[at] + surprises[at]) | 0;
        if (value < least || value > most) throw damagedFrame();
        if (moving && !key) rates[at] = value - values[at];
        values[at] = value;
      }
    }
  }

  /** The last frame, as new objects. */
  frame(): Frame {
    const { values, cars: count } = this;
    const cars: CarFrame[] = [];
    for (let car = 0; car < count; car++)
      cars.push(carFrom(inUnits(CAR_SCALES, values, RACE_FIELDS.length + car, count)));
    return frameFrom(inUnits(RACE_SCALES, values, 0, 1), cars);
  }

  private forget(): void {
    this.values.fill(0);
    this.rates.fill(0);
  }
}
