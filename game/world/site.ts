// The land round a circuit, and what has been put on it so far.
import { hashText, pick, type Random, seeded } from '../../sim/math/random.ts';
import { SIDES, type Side } from '../../sim/track/track.ts';
import { type Easel } from '../paint/easel.ts';
import { BLUE, RED, TEAL } from '../paint/palette.ts';
import { grandstand, hoarding, STAND_DEPTH } from '../paint/props/trackside.ts';
import { type Outline } from '../paint/shapes.ts';
import { tireDepth } from './barriers.ts';
import { deckOf } from './bridges.ts';
import type { Country } from './landscapes.ts';
import { type Overpass, overpassesOf, STAIRS } from './overpasses.ts';
import { type Plot, Plots } from './plots.ts';
import type { Ribbon } from './ribbon.ts';
import { type Scene } from './scenes.ts';

export interface Feature extends Plot {
  paint(easel: Easel, country: Country): void;
}

export class Site {
  readonly plots = new Plots();
  readonly features: Feature[] = [];
  readonly trails: Outline[] = [];
  readonly overpasses: readonly Overpass[];
  /** Tall trees that stand where their shadows will cross the road. */
  readonly giants: { x: number; y: number; radius: number }[] = [];
  readonly random: Random;

  constructor(readonly road: Ribbon) {
    this.random = seeded(hashText(road.track.circuit.name), road.track.count);
    this.overpasses = overpassesOf(road);
    this.claimRoad();
  }

  /** Puts a scene on a plot if it is free, and says whether it was. */
  put(plot: Plot, { paint }: Pick<Scene, 'paint'>): boolean {
    if (!this.plots.isFree(plot)) return false;
    this.plots.claim(plot);
    this.features.push({ ...plot, paint });
    return true;
  }

  behindWall(side: Side, distance: number, gap: number): number {
    return this.road.verge(side, 'wall', tireDepth(this.road, side, distance) + gap)(distance);
  }

  /** Parallel to the wall, and `gap` metres behind it or as little further as will do. */
  beside(side: Side, distance: number, gap: number, scene: Scene, slack = 4): boolean {
    const { road } = this;
    const [from, to] = [-3, 3].map((step) => road.spot(distance + step, this.behindWall(side, distance + step, gap)));
    const heading = Math.atan2(to[1] - from[1], to[0] - from[0]) + (side > 0 ? 0 : Math.PI);
    for (let extra = 0; extra <= slack; extra++) {
      const plot = road.plot(distance, this.behindWall(side, distance, gap + extra), scene.length, scene.width);
      if (this.put({ ...plot, heading }, scene)) return true;
    }
    return false;
  }

  /** Each shows the next sponsor. */
  board(side: Side, distance: number): void {
    const sponsor = this.features.length;
    this.beside(side, distance, 0.6, { length: 8, width: 1.6, paint: (easel) => hoarding(easel, sponsor) }, 1);
  }

  stand(side: Side, distance: number, length: number): boolean {
    const color = pick(this.random, [RED, RED, TEAL, BLUE]);
    return this.beside(
      side,
      distance,
      3,
      { length, width: STAND_DEPTH, paint: (easel) => grandstand(easel, length, color) },
      6,
    );
  }

  private claimRoad(): void {
    const { road, plots } = this;
    for (const { distance, left, right } of this.overpasses.slice(1)) {
      for (const end of [left, right]) plots.claim(road.plot(distance, end, 6, STAIRS));
    }
    for (const bridge of road.track.bridges) {
      for (const side of SIDES)
        for (const spot of road.run(deckOf(road, bridge), road.verge(side, 'wall'))) plots.claimCircle(...spot, 4);
    }
    road.each([0, road.track.length], 1.5, (distance) => {
      const [left, right] = SIDES.map((side) => this.behindWall(side, distance, 0.5));
      plots.claim({ ...road.plot(distance, left, 0, right - left), width: left - right - 4 }, 2);
    });
  }
}
