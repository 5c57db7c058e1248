// One car's engine and horn.
import type { CarSight } from '../../sim/race/frame.ts';
import type { CarClass } from '../../sim/tuning/classes.ts';
import { Gearbox } from './gearbox.ts';
import type { Synth } from './synth.ts';

/** The firing frequency at the rev limit, Hz, and how loud the burble an octave below it is. */
const ENGINES: Readonly<Record<CarClass, { readonly pitch: number; readonly burble: number }>> = {
  club: { pitch: 235, burble: 0.35 },
  gt: { pitch: 190, burble: 0.7 },
  formula: { pitch: 440, burble: 0.25 },
};

/** The strength of each harmonic of the firing frequency. */
const HARMONICS = [0, 1, 0.62, 0.5, 0.22, 0.3, 0.14, 0.12, 0.1, 0.05, 0.06, 0.03, 0.03];
/** The power is cut for this long at an upshift, s. */
const SHIFT_CUT = 0.09;

/** How a sound arrives at the listener. */
export interface Arrival {
  /** 0 to 1. */
  readonly loudness: number;
  /** -1 (left) to 1. */
  readonly pan: number;
  /** The multiple of its pitch. */
  readonly doppler: number;
}

export class EngineVoice {
  /** The id of the car that it plays. */
  car: string | undefined;
  private readonly gearbox = new Gearbox();
  private readonly firing: OscillatorNode;
  private readonly burble: OscillatorNode;
  private readonly burbleLevel: GainNode;
  private readonly muffler: BiquadFilterNode;
  private readonly load: GainNode;
  private readonly stumble: GainNode;
  private readonly rattle: GainNode;
  private readonly horn: GainNode;
  private readonly level: GainNode;
  private readonly panner: StereoPannerNode;
  private cutUntil = 0;

  constructor(private readonly synth: Synth) {
    this.firing = synth.tone('sine', 60);
    this.firing.setPeriodicWave(new PeriodicWave(synth.context, { imag: HARMONICS }));
    this.burble = synth.tone('sawtooth', 30);
    this.burbleLevel = synth.gain();
    this.muffler = synth.filter('lowpass', 600, 2);
    this.load = synth.gain();
    this.stumble = synth.gain();
    this.rattle = synth.gain();
    this.horn = synth.gain();
    this.level = synth.gain();
    this.panner = synth.panner();

    this.firing.connect(this.muffler);
    this.burble.connect(this.burbleLevel).connect(this.muffler);
    synth
      .noise()
      .connect(synth.filter('bandpass', 1300, 0.8))
      .connect(this.rattle)
      .connect(this.load);
    this.muffler.connect(this.load).connect(this.level).connect(this.panner).connect(synth.output);
    const wobble = synth.noise(0.0012);
    wobble.connect(this.stumble).connect(this.load.gain);
    wobble.connect(synth.gain(14)).connect(this.firing.detune);
    const bell = synth.filter('lowpass', 2200);
    for (const pitch of [415, 523]) synth.tone('sawtooth', pitch).connect(bell);
    bell.connect(this.horn).connect(this.level);
  }

  play(carClass: CarClass, car: CarSight, { loudness, pan, doppler }: Arrival): void {
    const { synth, gearbox } = this;
    const now = synth.context.currentTime;
    const before = gearbox.gear;
    gearbox.update(carClass, car);
    if (gearbox.gear > before) this.cutUntil = now + SHIFT_CUT;

    const { pitch, burble } = ENGINES[carClass];
    const wear = 1 - car.condition.level.engine;
    const effort = now < this.cutUntil ? 0 : car.throttle + Number(car.boosting) * 0.4;
    const frequency = pitch * gearbox.revs * doppler;
    const load = wear < 1 ? 0.1 + 0.07 * effort + 0.05 * gearbox.revs : 0;
    synth.glide(this.firing.frequency, frequency, 0.03);
    synth.glide(this.burble.frequency, frequency * (0.5 + wear * 0.02), 0.03);
    synth.glide(this.burbleLevel.gain, burble + wear * 0.4);
    synth.glide(this.muffler.frequency, 300 + frequency * (2.5 + 7 * effort) * (0.5 + 0.5 * loudness));
    synth.glide(this.load.gain, load, 0.02);
    synth.glide(this.stumble.gain, load * (0.06 + wear * 1.1));
    synth.glide(this.rattle.gain, 0.08 * effort + wear * 1.2);
    synth.glide(this.horn.gain, car.horn ? 0.16 : 0, 0.01);
    synth.glide(this.level.gain, loudness);
    synth.glide(this.panner.pan, pan);
  }

  rest(): void {
    this.car = undefined;
    this.synth.glide(this.level.gain, 0);
  }
}
