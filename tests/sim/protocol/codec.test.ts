import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { IDLE } from '../../../sim/car/controls.ts';
import { InputError } from '../../../sim/input-error.ts';
import { ControlBuffer } from '../../../sim/protocol/control-buffer.ts';
import { packNumbers, unpackNumbers } from '../../../sim/protocol/feed/bits.ts';
import { CAR_FIELDS, RACE_FIELDS } from '../../../sim/protocol/feed/fields.ts';
import { FrameCodec } from '../../../sim/protocol/feed/frame-codec.ts';
import { carFrom, frameFrom } from '../../../sim/protocol/feed/frame-numbers.ts';
import { packControls, unpackControls } from '../../../sim/protocol/packed-controls.ts';
import { raceOf } from '../../support/races.ts';
import { framesOf } from '../../support/recorded-race.ts';

const SEEDED = { seed: 1, numRuns: 300 };

const numbersOf = (fields) =>
  fc.tuple(
    ...fields.map(({ least, most, stepsPerUnit }) =>
      fc.integer({ min: least, max: most }).map((steps) => steps / stepsPerUnit),
    ),
  );

const anyFrame = fc
  .tuple(numbersOf(RACE_FIELDS), numbersOf(CAR_FIELDS), numbersOf(CAR_FIELDS))
  .map(([race, ...cars]) => frameFrom(race, cars.map(carFrom)));

const leaves = (value, path = '') =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([key, part]) => leaves(part, `${path}.${key}`))
    : [[path, value]];

test('any whole numbers survive packing', async () => {
  await fc.assert(
    fc.property(fc.array(fc.oneof(fc.constant(0), fc.integer()), { maxLength: 200 }), (numbers) => {
      const unpacked = new Int32Array(numbers.length);
      unpackNumbers(packNumbers(Int32Array.from(numbers)), unpacked);
      expect([...unpacked]).toEqual(numbers);
    }),
    SEEDED,
  );
});

test('any run of frames is decoded exactly, wherever its keyframes fall', async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(anyFrame, fc.boolean()), { minLength: 1, maxLength: 5 }), (frames) => {
      const [encoder, decoder] = [new FrameCodec(2), new FrameCodec(2)];
      frames.forEach(([frame, key], index) => {
        decoder.decode(encoder.encode(frame, key || index === 0));
        expect(decoder.frame()).toEqual(frame);
      });
    }),
    SEEDED,
  );
});

test('a real race keeps every field of every frame, closely, in under 2.8 kB a second', () => {
  const [encoder, decoder] = [new FrameCodec(20), new FrameCodec(20)];
  const worst = new Map();
  let [count, characters] = [0, 0];
  for (const { frame } of framesOf(raceOf({ laps: 2 }))) {
    const text = encoder.encode(frame, count % 200 === 0);
    decoder.decode(text);
    characters += text.length;
    if (count++ % 25) continue;
    const decoded = new Map(leaves(decoder.frame()));
    for (const [path, value] of leaves(frame)) {
      const error =
        typeof value === 'number' ? Math.abs(decoded.get(path) - value) : Number(decoded.get(path) !== value);
      const name = path.replace(/\.cars\.\d+\./, '');
      worst.set(name, Math.max(error, worst.get(name) ?? 0));
    }
  }

  expect([...worst].filter(([name, error]) => !(error <= (name === 'guard' ? 0.5 : 0.0625)))).toEqual([]);
  expect(worst.get('x')).toBeLessThan(0.016);
  for (const name of ['gap', 'interval', 'condition.ceiling.tires']) expect(worst.get(name)).toBeLessThan(0.00051);
  expect((characters / count) * 20).toBeLessThan(2800);
});

test('a damaged frame is refused, or decodes to values in range', async () => {
  const [{ frame }] = framesOf(raceOf({ cars: 3 }));
  const whole = new FrameCodec(3).encode(frame, true);
  const spliced = fc
    .tuple(fc.nat(whole.length), fc.nat(8), fc.string({ unit: 'binary', maxLength: 4 }), fc.base64String())
    .map(([at, cut, junk, bits]) => whole.slice(0, at) + (cut % 2 ? junk : bits) + whole.slice(at + cut));
  await fc.assert(
    fc.property(
      fc.oneof(
        spliced,
        fc.string(),
        fc.base64String().map((bits) => `K${bits}`),
      ),
      (text) => {
        const decoder = new FrameCodec(3);
        try {
          decoder.decode(text);
        } catch (error) {
          return error instanceof InputError;
        }
        return leaves(decoder.frame()).every(([, value]) => value !== undefined && !Number.isNaN(value));
      },
    ),
    { seed: 1, numRuns: 5000 },
  );
});

test('no number unpacks to controls that are out of range, and keys are carried exactly', async () => {
  await fc.assert(
    fc.property(fc.oneof(fc.integer(), fc.maxSafeInteger(), fc.constant(0x80 << 12)), (packed) => {
      const { throttle, brake, steer } = unpackControls(packed);
      return [throttle, brake, Math.abs(steer)].every((value) => value >= 0 && value <= 1);
    }),
    SEEDED,
  );
  const keys = { ...IDLE, throttle: 1, steer: -1, boost: true, assist: true };
  expect(unpackControls(packControls(keys))).toEqual(keys);
  expect(unpackControls(packControls({ ...keys, throttle: 9, brake: Number.NaN, steer: -9 }))).toEqual(keys);
});

const throttle = (value) => packControls({ ...IDLE, throttle: value });

test('early controls wait for their tick, late ones act from now, and the last word for a tick stands', () => {
  const buffer = new ControlBuffer();
  buffer.offer(10, 12, throttle(0), 0);
  buffer.offer(10, 12, throttle(1), 0);
  expect([10, 11, 12, 13].map((tick) => buffer.take(tick).throttle)).toEqual([0, 0, 1, 1]);

  buffer.offer(14, 2, throttle(0), 0);
  expect(buffer.take(14).throttle).toBe(0);
});

test('controls for the far future or of the wrong type are ignored, and silence lets them lapse', () => {
  const buffer = new ControlBuffer();
  buffer.offer(0, 0, throttle(0), 0);
  for (const message of [[61, throttle(1), 0], [1.5, throttle(1), 0], [1, '63', 0], [1, throttle(1), {}], []]) {
    buffer.offer(0, ...message);
  }
  const taken = Array.from({ length: 70 }, (_, tick) => buffer.take(tick)?.throttle);
  expect(taken).toEqual([...Array(46).fill(0), ...Array(24).fill(undefined)]);
});
