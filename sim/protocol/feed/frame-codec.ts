// A frame as text. A keyframe stands alone; any other frame holds only how far each field is from what the two
// frames before it foretold.
import { clamp } from '../../math/scalar.ts';
import type { Frame } from '../../race/frame.ts';
import { damagedFrame, packNumbers, unpackNumbers } from './bits.ts';
import { blankFrame, CAR_FIELDS, type Field, RACE_FIELDS } from './fields.ts';

const KEY = 'K';
const DELTA = 'D';

export const isKeyframe = (text: string): boolean => text.startsWith(KEY);

/** One end of a feed: it either encodes frames or decodes them, in order. */
export class FrameCodec {
  private readonly cars: number;
  private readonly values: Int32Array;
  private readonly rates: Int32Array;
  private readonly surprises: Int32Array;

  constructor(cars: number) {
    const size = RACE_FIELDS.length + CAR_FIELDS.length * cars;
    this.cars = cars;
    this.values = new Int32Array(size);
    this.rates = new Int32Array(size);
    this.surprises = new Int32Array(size);
  }

  /** Of the last frame. */
  get tick(): number {
    return this.values[0];
  }

  encode(frame: Frame, key: boolean): string {
    if (key) this.forget();
    this.note(RACE_FIELDS, [frame], 0, key);
    this.note(CAR_FIELDS, frame.cars, RACE_FIELDS.length, key);
    return (key ? KEY : DELTA) + packNumbers(this.surprises);
  }

  /** Moves on to this frame without building it. Throws an `InputError` if it is damaged. */
  decode(text: string): void {
    const { values, rates, surprises, cars } = this;
    const key = isKeyframe(text);
    if (!key && !text.startsWith(DELTA)) throw damagedFrame();
    unpackNumbers(text.slice(1), surprises);
    if (key) this.forget();
    let at = 0;
    for (const [fields, repeats] of [
      [RACE_FIELDS, 1],
      [CAR_FIELDS, cars],
    ] as const) {
      for (const { least, most, moving } of fields) {
        for (const end = at + repeats; at < end; at++) {
          const value = (values[at] + rates[at] + surprises[at]) | 0;
          if (value < least || value > most) throw damagedFrame();
          if (moving && !key) rates[at] = value - values[at];
          values[at] = value;
        }
      }
    }
  }

  /** The last frame, as new objects. */
  frame(): Frame {
    const frame = blankFrame(this.cars);
    let at = 0;
    for (const { set } of RACE_FIELDS) set(frame, this.values[at++]);
    for (const { set } of CAR_FIELDS) for (const car of frame.cars) set(car, this.values[at++]);
    return frame;
  }

  private note<T>(fields: readonly Field<T>[], holders: readonly T[], from: number, key: boolean): void {
    const { values, rates, surprises } = this;
    let at = from;
    for (const { get, stepsPerUnit, least, most, moving } of fields) {
      for (let holder = 0; holder < holders.length; holder++, at++) {
        const value = clamp(Math.round(get(holders[holder]) * stepsPerUnit) || 0, least, most);
        surprises[at] = value - values[at] - rates[at];
        if (moving && !key) rates[at] = value - values[at];
        values[at] = value;
      }
    }
  }

  private forget(): void {
    this.values.fill(0);
    this.rates.fill(0);
  }
}
