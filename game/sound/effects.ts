// Sounds that happen once, each a few struck notes and bursts of noise.
import type { Synth } from './synth.ts';

interface Strike {
  /** Noise is filtered round the pitch. */
  readonly wave: OscillatorType | 'noise';
  /** Hz, and where it slides to. */
  readonly pitch: number;
  readonly to?: number;
  readonly level: number;
  /** s. */
  readonly length: number;
  readonly delay?: number;
}

const notes = (wave: OscillatorType, level: number, step: number, ...pitches: number[]): Strike[] =>
  pitches.map((pitch, i) => ({ wave, pitch, level, length: step * 3, delay: i * step }));

const EFFECTS = {
  crunch: [
    { wave: 'sine', pitch: 130, to: 38, level: 0.9, length: 0.4 },
    { wave: 'noise', pitch: 1400, to: 260, level: 1.8, length: 0.5 },
    { wave: 'square', pitch: 317, to: 190, level: 0.12, length: 0.22 },
    { wave: 'noise', pitch: 4800, to: 3000, level: 0.3, length: 0.45, delay: 0.07 },
  ],
  bump: [
    { wave: 'sine', pitch: 150, to: 60, level: 0.55, length: 0.18 },
    { wave: 'noise', pitch: 900, to: 400, level: 0.9, length: 0.14 },
  ],
  door: [
    { wave: 'noise', pitch: 2600, level: 0.4, length: 0.04 },
    { wave: 'sine', pitch: 110, to: 55, level: 0.6, length: 0.2, delay: 0.08 },
    { wave: 'noise', pitch: 420, level: 0.9, length: 0.12, delay: 0.08 },
  ],
  wheelGun: [0, 0.28, 0.75].map(
    (delay): Strike => ({ wave: 'sawtooth', pitch: 900, to: 2100, level: 0.14, length: 0.24, delay }),
  ),
  light: [{ wave: 'triangle', pitch: 523, level: 0.5, length: 0.45 }],
  go: [{ wave: 'triangle', pitch: 1046, level: 0.5, length: 1 }],
  radio: [{ wave: 'noise', pitch: 2400, level: 0.15, length: 0.1 }, ...notes('sine', 0.12, 0.06, 1320, 1760)],
  good: notes('triangle', 0.22, 0.08, 784, 988, 1319),
  bad: notes('square', 0.09, 0.15, 311, 233),
  flag: notes('triangle', 0.28, 0.14, 523, 659, 784, 1046, 1319),
  move: [{ wave: 'triangle', pitch: 880, level: 0.07, length: 0.05 }],
  press: notes('triangle', 0.12, 0.04, 660, 990),
} satisfies Record<string, readonly Strike[]>;

export type Effect = keyof typeof EFFECTS;

const ATTACK = 0.004;
const SILENCE = 1e-3;

export function playEffect(synth: Synth, effect: Effect, loudness: number, pan: number): void {
  const strikes: readonly Strike[] = EFFECTS[effect];
  for (const { wave, pitch, to = pitch, level, length, delay = 0 } of strikes) {
    const start = synth.context.currentTime + delay;
    const source = wave === 'noise' ? synth.noise() : synth.tone(wave, pitch);
    const voiced = source instanceof OscillatorNode ? source : synth.filter('bandpass', pitch, 0.8);
    if (voiced !== source) source.connect(voiced);
    const envelope = synth.gain();
    const panner = synth.panner(pan);
    voiced.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, start + length);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(level * loudness + SILENCE, start + ATTACK)
      .exponentialRampToValueAtTime(SILENCE, start + length);
    voiced.connect(envelope).connect(panner).connect(synth.output);
    source.onended = () => panner.disconnect();
    source.stop(start + length);
  }
}
