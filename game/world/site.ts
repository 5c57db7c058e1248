// Dresses any circuit: decides where every stand, camp, pond and trail goes, the most important first.
import { between, chance, hashText, pick, type Random, seeded, shuffled } from '../../sim/math/random.ts';
import { lerp } from '../../sim/math/scalar.ts';
import type { Side } from '../../sim/track/track.ts';
import { CORNERS } from '../../sim/tuning/furnishing.ts';
import { grown, trackBounds } from '../camera/camera.ts';
import { type Easel, SUN } from '../paint/easel.ts';
import { noise } from '../paint/noise.ts';
import { BLUE, CREAM, RED, TEAL } from '../paint/palette.ts';
import { brakingBoard, grandstand, hoarding, STAND_DEPTH } from '../paint/props/trackside.ts';
import { type Outline, SIDES, type Spot, smoothed, TAU, times } from '../paint/shapes.ts';
import { isPitSide, tireDepth } from './barriers.ts';
import { deckOf } from './bridges.ts';
import type { Country } from './landscapes.ts';
import { type Overpass, overpassesOf, STAIRS } from './overpasses.ts';
import { GARAGE_DEPTH, garage, helipad, PADDOCK_DEPTH, PAVING, paddockBay } from './paddock.ts';
import { APRON, type PitTeam } from './pit-lane.ts';
import { type Plot, Plots } from './plots.ts';
import type { Ribbon } from './ribbon.ts';
import {
  CAMERA_TOWER,
  CAMP,
  CAR_PARK,
  FANS,
  FARM,
  FLOODLIGHT,
  field,
  LAY_BY,
  MARSHALS,
  pond,
  RESCUE,
  type Scene,
  STALLS,
} from './scenes.ts';

export interface Feature extends Plot {
  paint(easel: Easel, country: Country): void;
}

const HELIPAD: Scene = { length: 17, width: 17, paint: helipad };
const SPARE_GARAGES = ['Control', 'Medical', 'Stewards', 'Tires', 'Press', 'Fuel'];
/** Farms and lakes lie this far apart, and this far out from the circuit, m. */
const HOLDING = 74;
const OUTSKIRTS = 520;

export class Site {
  readonly plots = new Plots();
  readonly features: Feature[] = [];
  readonly trails: Outline[] = [];
  readonly overpasses: readonly Overpass[];
  /** Tall trees that stand where their shadows will cross the road. */
  readonly giants: { x: number; y: number; radius: number }[] = [];
  private readonly random: Random;

  constructor(
    private readonly road: Ribbon,
    teams: readonly PitTeam[],
  ) {
    this.random = seeded(hashText(road.track.circuit.name), road.track.count);
    this.overpasses = overpassesOf(road);
    this.claimRoad();
    this.buildPits(teams);
    this.dressCorners();
    this.shadeRoad();
    this.lineFences();
    for (const side of SIDES) this.layTrails(side);
    this.settleBanks();
    this.settleCountry();
  }

  /** Puts a scene on a plot if it is free, and says whether it was. */
  private put(plot: Plot, { paint }: Pick<Scene, 'paint'>): boolean {
    if (!this.plots.isFree(plot)) return false;
    this.plots.claim(plot);
    this.features.push({ ...plot, paint });
    return true;
  }

  private behindWall(side: Side, distance: number, gap: number): number {
    return this.road.verge(side, 'wall', tireDepth(this.road, side, distance) + gap)(distance);
  }

  /** Parallel to the wall, and `gap` metres behind it or as little further as will do. */
  private beside(side: Side, distance: number, gap: number, scene: Scene, slack = 4): boolean {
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
  private board(side: Side, distance: number): void {
    const sponsor = this.features.length;
    this.beside(side, distance, 0.6, { length: 8, width: 1.6, paint: (easel) => hoarding(easel, sponsor) }, 1);
  }

  private stand(side: Side, distance: number, length: number): boolean {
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

  private buildPits(teams: readonly PitTeam[]): void {
    const { road, plots } = this;
    const { side, boxes, boxOffset, laneOffset, entry, exit, limitStart, limitEnd } = road.track.pit;
    const pitch = Math.abs(boxes[1] - boxes[0]);
    const doors = boxOffset + side * APRON;
    const occupant = (i: number): PitTeam =>
      teams[i] ?? { name: SPARE_GARAGES[i % SPARE_GARAGES.length], color: CREAM };
    const rows = [
      { depth: PADDOCK_DEPTH, offset: doors + side * GARAGE_DEPTH, paint: paddockBay },
      { depth: GARAGE_DEPTH, offset: doors, paint: garage },
    ];
    // Neighbours touch, so all are tested before any is claimed.
    const built = rows.flatMap(({ depth, offset, paint }) =>
      boxes
        .map((distance, i) => ({
          ...road.plot(distance, offset, pitch, depth),
          paint: (easel: Easel) => paint(easel, pitch, occupant(i)),
        }))
        .filter((plot) => plots.isFree(plot)),
    );
    for (const plot of built) {
      plots.claim(plot, 2);
      this.features.unshift({
        ...plot,
        paint: ({ ground }) => ground.box(-pitch / 2 - 2, -plot.width / 2, pitch + 4, plot.width + 1, PAVING, 1.5),
      });
    }
    this.features.push(...built);
    road.each([entry + 25, exit - 25], 4, (distance) => plots.claimCircle(...road.spot(distance, laneOffset), 4.5));
    road.each([limitStart, limitEnd], 4, (distance) => plots.claimCircle(...road.spot(distance, boxOffset), APRON + 1));
    this.beside(side, limitEnd + 22, 14, HELIPAD, 14);
    this.beside(side, limitStart - 36, 12, CAR_PARK, 14);
    const opposite = side > 0 ? -1 : 1;
    for (let distance = -172; distance < 70; distance += 54) this.stand(opposite, distance, 50);
    for (let distance = -196; distance < 70; distance += 8.4) this.board(opposite, distance);
    for (let distance = -170; distance < 70; distance += 32.5) this.beside(opposite, distance, STAND_DEPTH + 5, STALLS);
    for (let distance = -130; distance < 60; distance += 50)
      this.beside(opposite, distance, STAND_DEPTH + 20, CAR_PARK);
  }

  private dressCorners(): void {
    const { road, random } = this;
    let previousEnd = (road.track.corners.at(-1)?.end ?? 0) - road.track.length;
    for (const { start, apex, end, side, radius } of road.track.corners) {
      const outside = side > 0 ? -1 : 1;
      const slow = radius < CORNERS.brakingRadius;
      const boardPitch = (8.6 * radius) / (radius + Math.abs(this.behindWall(outside, apex, 1)));
      for (let step = -2; step < 3; step++) this.board(outside, apex + step * boardPitch);
      if (slow || chance(random, 0.4))
        [end + 8, start - 8, apex].some((distance) => this.stand(outside, distance, pick(random, [30, 37, 44])));
      if (!this.beside(side, apex, 1, MARSHALS)) this.beside(outside, start, 1, MARSHALS);
      if (slow && chance(random, 0.6) && !this.beside(side, end + 14, 2, RESCUE))
        this.beside(outside, end + 34, 2, RESCUE);
      this.beside(side, start - 16, 2, CAMERA_TOWER);
      for (const metres of slow ? [50, 100, 150] : []) {
        const distance = start - metres;
        if (distance < previousEnd + 10 || isPitSide(road.track, outside, distance)) continue;
        const offset =
          outside *
          Math.min(
            Math.abs(road.verge(outside, 'edge', 3.4)(distance)),
            Math.abs(road.verge(outside, 'wall')(distance)),
          );
        const plot = road.plot(distance, offset, 3.2, 0);
        this.features.push({
          ...plot,
          heading: road.heading(distance) - TAU / 4,
          paint: (easel) => brakingBoard(easel, metres),
        });
      }
      previousEnd = end;
    }
  }

  private shadeRoad(): void {
    const { road, random, plots } = this;
    for (let distance = 0; distance < road.track.length; distance += between(random, 35, 75)) {
      const heading = road.heading(distance);
      const side = SUN[0] * Math.sin(heading) > SUN[1] * Math.cos(heading) ? 1 : -1;
      if (chance(random, 0.25)) this.beside(side, distance, 0.6, FLOODLIGHT, 2);
      else {
        for (let count = pick(random, [2, 3, 4]); count > 0; count--) {
          const radius = between(random, 3.8, 5.6);
          distance += radius * 1.5;
          const [x, y] = road.spot(distance, this.behindWall(side, distance, radius + between(random, 0, 2.5)));
          if (plots.clearance(x, y) < radius * 0.7) continue;
          plots.claimCircle(x, y, radius * 0.55);
          this.giants.push({ x, y, radius });
        }
      }
    }
  }

  private lineFences(): void {
    const { road, random } = this;
    for (const side of SIDES) {
      for (let distance = 0; distance < road.track.length; distance += between(random, 16, 34)) {
        const kind = between(random, 0, 1);
        if (kind < 0.42) this.beside(side, distance, 0.8, FANS, 2);
        else if (kind < 0.7)
          for (let boards = pick(random, [2, 3, 4]); boards > 0; boards--) this.board(side, (distance += 8.4));
        else if (kind < 0.78) this.beside(side, distance, 1, pick(random, [MARSHALS, CAMERA_TOWER]));
        else if (kind < 0.81) this.stand(side, distance, 30);
      }
    }
  }

  /** A service road that wanders along behind the wall wherever there is room for a fair length of it. */
  private layTrails(side: Side): void {
    const { road, plots } = this;
    let trail: Spot[] = [];
    let gap = 14;
    const finish = (): void => {
      const layBy = ([x, y]: Spot): Plot => ({ x, y, heading: x + y, length: 5, width: 5 });
      const isRoomy = (spot: Spot): boolean => plots.clearance(...spot) > 4.5;
      trail = trail.slice(trail.findIndex(isRoomy), trail.findLastIndex(isRoomy) + 1);
      if (trail.length > 24) {
        const smooth = smoothed(smoothed(smoothed(smoothed(trail))));
        this.trails.push(smooth);
        for (const end of [trail[0], trail[trail.length - 1]]) this.put(layBy(end), LAY_BY);
        for (const spot of smooth) plots.claimCircle(...spot, 2.2);
      }
      trail = [];
    };
    road.each([0, road.track.length], 4, (distance) => {
      gap = lerp(gap, Math.abs(this.behindWall(side, distance + 16, 14 + noise(distance, side * 99, 60) * 7)), 0.2);
      const spot = road.spot(distance, side * gap);
      const [last, heading] = [trail.at(-1), road.heading(distance)];
      const onward = !last || (spot[0] - last[0]) * Math.cos(heading) + (spot[1] - last[1]) * Math.sin(heading) > 1;
      // Inside a corner the line doubles back or meets the road, so the trail cuts across to where it is clear again.
      if (!onward || plots.clearance(...spot) < 1.8) return;
      const gapped = last ? Math.hypot(spot[0] - last[0], spot[1] - last[1]) : 0;
      const link = times(
        Math.ceil(gapped / 3),
        (i): Spot =>
          last ? [lerp(spot[0], last[0], (3 * i) / gapped), lerp(spot[1], last[1], (3 * i) / gapped)] : spot,
      ).reverse();
      if (gapped > 45 || link.some((step) => plots.clearance(...step) < 1.6)) finish();
      trail.push(...(trail.length ? link : [spot]));
    });
    finish();
  }

  private settleBanks(): void {
    const { road, random } = this;
    let pack: Scene[] = [];
    for (const side of SIDES) {
      for (let distance = 0; distance < road.track.length; distance += between(random, 24, 56)) {
        // Dealt from a pack, so that neighbours differ.
        if (!pack.length)
          pack = shuffled(random, [
            CAMP,
            CAMP,
            CAMP,
            STALLS,
            FARM,
            CAR_PARK,
            field(34, 22),
            pond(between(random, 10, 16)),
          ]);
        this.beside(side, distance, 4, pack.pop() as Scene, 20);
      }
    }
  }

  private settleCountry(): void {
    const { random } = this;
    const { west, south, east, north } = grown(trackBounds(this.road.track), OUTSKIRTS);
    for (let x = west; x < east; x += HOLDING) {
      for (let y = south; y < north; y += HOLDING) {
        const farmed = noise(x, y, 260) > 0.2;
        if (!chance(random, farmed ? 0.9 : 0.13)) continue;
        const crops = field(between(random, 50, 66), between(random, 40, 60));
        const scene = pick(
          random,
          farmed ? [crops, crops, crops, crops, FARM] : [FARM, CAMP, pond(between(random, 14, 36))],
        );
        this.put(
          {
            x,
            y,
            heading: noise(x, y, 500) * 0.5 + pick(random, [0, TAU / 4]),
            length: scene.length,
            width: scene.width,
          },
          scene,
        );
      }
    }
  }
}
