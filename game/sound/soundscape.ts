// Everything that can be heard from one place.
import { clamp } from '../../sim/math/scalar.ts';
import type { CarSight } from '../../sim/race/frame.ts';
import type { CarClass } from '../../sim/tuning/classes.ts';
import { CONTACT } from '../../sim/tuning/contact.ts';
import type { Point } from '../camera/camera.ts';
import { type Effect, playEffect } from './effects.ts';
import { type Arrival, EngineVoice } from './engine-voice.ts';
import { RoadNoise } from './road-noise.ts';
import { Synth } from './synth.ts';

interface HeardCar {
  readonly id: string;
  readonly carClass: CarClass;
  readonly sight: CarSight;
}

interface Listener extends Point {
  /** The id of the car that they are in. */
  readonly inside?: string;
  /** The bearing of the screen's right-hand side, rad: 0 when north is up. */
  readonly right?: number;
  /** How near a crowd is, 0 to 1. */
  readonly crowd?: number;
}

/** Only the nearest engines play. */
const VOICES = 5;
/** m: where a sound is half as loud, where it is no longer played, and how far aside it is wholly in one ear. */
const HALF_LOUD = 16;
const EARSHOT = 130;
const STEREO_WIDTH = 40;
/** Another car, right alongside, against your own. */
const RIVAL_LOUDNESS = 0.6;
const SPEED_OF_SOUND = 340;
/** Parameters glide, so they need setting no more often than this, s. */
const UPDATE_EVERY = 0.03;
const CHEER_SECONDS = 3;

const speedToward = ({ speed, heading, drift }: CarSight, bearing: number): number =>
  speed * Math.cos(heading + drift - bearing);

export class Soundscape {
  private readonly synth: Synth;
  private readonly voices: EngineVoice[];
  private readonly road: RoadNoise;
  private readonly crowd: GainNode;
  private listener: Listener = { x: 0, y: 0 };
  private updated = -1;
  private cheerUntil = 0;

  constructor(context: BaseAudioContext) {
    const synth = new Synth(context);
    this.synth = synth;
    this.voices = Array.from({ length: VOICES }, () => new EngineVoice(synth));
    this.road = new RoadNoise(synth);
    this.crowd = synth.gain();
    const swell = synth.gain(1);
    synth.noise(0.0001).connect(synth.gain(0.35)).connect(swell.gain);
    for (const vowel of [650, 1100])
      synth
        .noise(0.5)
        .connect(synth.filter('bandpass', vowel, 2.5))
        .connect(swell);
    swell.connect(this.crowd).connect(synth.output);
  }

  /** 0 to 1, as a slider shows it. */
  setVolume(volume: number): void {
    this.synth.glide(this.synth.output.gain, volume * volume, 0.02);
  }

  /** Every frame. */
  hear(listener: Listener, cars: readonly HeardCar[]): void {
    const now = this.synth.context.currentTime;
    this.listener = listener;
    if (now - this.updated < UPDATE_EVERY) return;
    this.updated = now;

    const own = cars.find(({ id }) => id === listener.inside);
    const nearest = cars
      .map((car) => ({ car, range: car === own ? -1 : this.rangeTo(car.sight) }))
      .filter(({ range }) => range < EARSHOT)
      .sort((a, b) => a.range - b.range)
      .slice(0, VOICES);
    for (const voice of this.voices) if (!nearest.some(({ car }) => car.id === voice.car)) voice.rest();
    for (const { car } of nearest) {
      const voice = this.voices.find((v) => v.car === car.id) ?? this.voices.find((v) => v.car === undefined);
      if (!voice) continue;
      voice.car = car.id;
      const arrival = car === own ? { loudness: 1, pan: 0, doppler: 1 } : this.arrivalOf(car.sight, own?.sight);
      voice.play(car.carClass, car.sight, arrival);
    }
    this.road.play(own?.sight);
    this.synth.glide(this.crowd.gain, now < this.cheerUntil ? 0.4 : (listener.crowd ?? 0) * 0.16, 0.5);
  }

  /** Every frame on which the world stands still. */
  hush(): void {
    this.hear({ x: 0, y: 0 }, []);
  }

  /** From a place in the world, or without one, in both ears. */
  play(effect: Effect, at?: Point, strength = 1): void {
    if (at && this.rangeTo(at) > EARSHOT) return;
    playEffect(this.synth, effect, strength * (at ? this.loudnessAt(at) : 1), at ? this.panAt(at) : 0);
  }

  /** A bump or a crunch, by the closing speed, m/s. */
  impact(at: Point, speed: number): void {
    this.play(speed > CONTACT.crash ? 'crunch' : 'bump', at, clamp(0.3 + speed / 25, 0, 1));
  }

  cheer(): void {
    this.cheerUntil = this.synth.context.currentTime + CHEER_SECONDS;
  }

  private rangeTo({ x, y }: Point): number {
    return Math.hypot(x - this.listener.x, y - this.listener.y);
  }

  private loudnessAt(at: Point): number {
    const range = this.rangeTo(at);
    return (HALF_LOUD / (HALF_LOUD + range)) * (1 - range / EARSHOT);
  }

  private panAt(at: Point): number {
    const { x, y, right = 0 } = this.listener;
    return clamp(((at.x - x) * Math.cos(right) + (at.y - y) * Math.sin(right)) / STEREO_WIDTH, -0.9, 0.9);
  }

  private arrivalOf(car: CarSight, own: CarSight | undefined): Arrival {
    const bearing = Math.atan2(car.y - this.listener.y, car.x - this.listener.x);
    const parting = speedToward(car, bearing) - (own ? speedToward(own, bearing) : 0);
    return {
      loudness: this.loudnessAt(car) * RIVAL_LOUDNESS,
      pan: this.panAt(car),
      doppler: SPEED_OF_SOUND / (SPEED_OF_SOUND + parting),
    };
  }
}
