// Smoke, dust and sparks: a fixed pool in which the newest takes the place of the oldest.
import { type Point, reaches } from '../camera/camera.ts';
import { SUN } from '../paint/easel.ts';
import { type Pen, SHADE, type Tint } from '../stage/pen.ts';
import { sharedMarks } from './marks.ts';

export interface ParticleKind {
  /** A `trail` is drawn along its own motion. */
  readonly mark: 'puff' | 'trail' | 'dot';
  readonly color: Tint;
  /** s. */
  readonly life: number;
  /** Across, at birth and at death, m. */
  readonly size: readonly [number, number];
  readonly opacity: number;
  /** How fast it takes on the wind's motion, 1/s. */
  readonly drag: number;
  /** Thrown this fast in any direction, m/s. */
  readonly scatter: number;
  /** The height that it reaches, m, for those that cast a shadow. */
  readonly rise?: number;
}

const MOST = 450;
/** m/s east and north. */
const WIND = { x: -1.2, y: 1.8 };

export class Particles {
  private readonly pool: {
    kind: ParticleKind;
    x: number;
    y: number;
    vx: number;
    vy: number;
    age: number;
    bulk: number;
    strength: number;
  }[] = [];
  private next = 0;

  emit(kind: ParticleKind, { x, y }: Point, vx: number, vy: number, strength = 1): void {
    const thrown = () => (Math.random() * 2 - 1) * kind.scatter;
    this.pool[this.next] = {
      kind,
      x,
      y,
      vx: vx + thrown(),
      vy: vy + thrown(),
      age: 0,
      bulk: 0.7 + Math.random() * 0.6,
      strength,
    };
    this.next = (this.next + 1) % MOST;
  }

  /** Moves them on by `dt`, and draws them. */
  draw(pen: Pen, dt: number): void {
    const marks = sharedMarks();
    for (const particle of this.pool) {
      const { kind, bulk } = particle;
      particle.age += dt / (kind.life * bulk);
      if (particle.age >= 1) continue;
      const slowing = Math.min(1, kind.drag * dt);
      particle.vx += (WIND.x - particle.vx) * slowing;
      particle.vy += (WIND.y - particle.vy) * slowing;
      particle.x += particle.vx * dt;
      particle.y += particle.vy * dt;
      const { x, y, vx, vy, age } = particle;
      if (!reaches(pen.bounds, x, y, 6)) continue;
      const size = (kind.size[0] + (kind.size[1] - kind.size[0]) * Math.sqrt(age)) * bulk;
      const opacity = kind.opacity * particle.strength * (1 - age);
      if (kind.mark === 'trail') {
        pen.sprite(marks.trail, x, y, 0.5 + bulk * (1 - age), size, Math.atan2(vy, vx), kind.color, opacity);
        continue;
      }
      if (kind.rise && bulk > 1.1) {
        const height = kind.rise * (0.3 + age);
        pen.sprite(
          marks.glow,
          x + SUN[0] * height,
          y + SUN[1] * height,
          size * 1.3,
          size * 1.3,
          0,
          SHADE,
          opacity * 0.4,
        );
      }
      pen.sprite(
        marks[kind.mark],
        x,
        y,
        size,
        size,
        bulk * 3 - 3 + age / 2,
        kind.color,
        opacity * Math.min(0.4 + age * 6, 1 - age / 2),
      );
    }
  }

  clear(): void {
    this.pool.length = this.next = 0;
  }
}
