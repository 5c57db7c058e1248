// What the listener's own car rolls on, rubs against and pushes through.
import type { CarSight } from '../../sim/race/frame.ts';
import type { Synth } from './synth.ts';

/** Between the ridges of a kerb, m. */
const KERB_PITCH = 1.1;

export class RoadNoise {
  private readonly squeal: GainNode;
  private readonly squealPitch: OscillatorNode;
  private readonly kerb: GainNode;
  private readonly ridges: OscillatorNode;
  private readonly gravel: GainNode;
  private readonly grass: GainNode;
  private readonly scrape: GainNode;
  private readonly wind: GainNode;
  private readonly boost: GainNode;

  constructor(private readonly synth: Synth) {
    const layer = (source: AudioNode, filter: BiquadFilterNode): GainNode => {
      const level = synth.gain();
      source.connect(filter).connect(level).connect(synth.output);
      return level;
    };
    const hiss = synth.noise();
    const stones = synth.gain(0.4);
    synth.noise(0.004).connect(stones.gain);
    this.squealPitch = synth.tone('sawtooth', 800);
    synth.noise(0.003).connect(synth.gain(110)).connect(this.squealPitch.detune);
    this.ridges = synth.tone('sawtooth', 30);
    this.squeal = layer(this.squealPitch, synth.filter('bandpass', 1300, 1.5));
    this.kerb = layer(this.ridges, synth.filter('lowpass', 320, 4));
    this.gravel = layer(hiss.connect(stones), synth.filter('bandpass', 1500, 0.6));
    this.grass = layer(stones, synth.filter('lowpass', 380));
    this.scrape = layer(stones, synth.filter('bandpass', 3100, 7));
    this.wind = layer(hiss, synth.filter('bandpass', 620, 0.5));
    this.boost = layer(hiss, synth.filter('bandpass', 1900, 0.9));
  }

  /** Silent without a car. */
  play(car: CarSight | undefined): void {
    const { synth } = this;
    const { speed = 0, surface = 'tarmac', slide = 0, tow = 0 } = car ?? {};
    const rolling = Math.min(1, speed / 14);
    const paved = surface === 'tarmac' || surface === 'kerb';
    synth.glide(this.squeal.gain, paved ? slide * slide * rolling * 0.13 : 0);
    synth.glide(this.squealPitch.frequency, 700 + slide * 180 + speed * 2);
    synth.glide(this.kerb.gain, surface === 'kerb' ? rolling * 0.25 : 0, 0.015);
    synth.glide(this.ridges.frequency, 8 + speed / KERB_PITCH);
    synth.glide(this.gravel.gain, surface === 'gravel' || surface === 'rough' ? rolling * 0.5 : 0);
    synth.glide(this.grass.gain, paved ? 0 : rolling * 0.9);
    synth.glide(this.scrape.gain, car?.scraping ? rolling * 1.3 : 0, 0.015);
    synth.glide(this.wind.gain, (speed / 90) ** 2 * 0.25 * (1 - 0.7 * tow), 0.15);
    synth.glide(this.boost.gain, car?.boosting ? 0.3 : 0, 0.06);
  }
}
