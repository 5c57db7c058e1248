// A garage and its district, drawn.

import { designOf, LOANER_SLOT } from '../../sim/career/models.ts';
import { district } from '../../sim/garage/district/district.ts';
import { LIMITS } from '../../sim/garage/district/plan.ts';
import type { Guidance } from '../../sim/garage/guidance.ts';
import { nextStop } from '../../sim/garage/parts-run.ts';
import { FITTINGS, GATE } from '../../sim/garage/premises.ts';
import { apart, beside } from '../../sim/garage/shape.ts';
import { approach } from '../../sim/math/scalar.ts';
import { TAU } from '../../sim/math/trig.ts';
import { type CarCard, crewOf, describeCrew, type GarageState } from '../../sim/protocol/garage.ts';
import type { CarSight } from '../../sim/race/frame.ts';
import { GARAGE } from '../../sim/tuning/garage.ts';
import { type Camera, grown, type Point, reaches } from '../camera/camera.ts';
import { CarModel, onCar } from '../cars/car-model.ts';
import { createLivery } from '../cars/livery.ts';
import { CarEffects } from '../effects/car-effects.ts';
import { sharedMarks } from '../effects/marks.ts';
import { type Tag, Tags } from '../effects/tags.ts';
import { AMBER, CREAM, INK, lit } from '../paint/palette.ts';
import { polar, times } from '../paint/shapes.ts';
import { createGround, type Ground } from '../stage/ground.ts';
import { type Pen, tint } from '../stage/pen.ts';
import type { Viewport } from '../stage/viewport.ts';
import { drawReticle } from '../world/guides.ts';
import type { GarageView } from './connection.ts';
import { drawCrew, drawWalker } from './figures.ts';
import { Placard } from './placard.ts';
// oxlint-disable-next-line import/default -- the bundler gives it one
import baker from './scenery/district-baker.ts?worker';
import { crownOf } from './scenery/painter.ts';
import { drawSketch } from './sketch.ts';
import { drawGate, drawGuidance, SHORT_CUT } from './waymarks.ts';

export interface Overlay {
  /** The place of the car that the player stands beside. */
  readonly near: number | null;
  readonly guidance: Guidance | null;
  readonly reticle?: Point;
  readonly calm: boolean;
}

/** Of a car that is away at a race, and of leaves over whatever is beneath them. */
const [FAINT, LEAVES] = [0.3, 0.62];
const RACK = FITTINGS.filter(({ kind }) => kind === 'rack')[0];

const lookOf = ({ id, carClass, color, number }: CarCard): string => [id, carClass, color, number].join();

/** A panel from each retired car. */
function drawWall(pen: Pen, wall: GarageState['wall']): void {
  for (const [n, { color }] of wall.entries()) {
    const { x, y } = beside(RACK, (n - 2.5) * 1.05, 0);
    pen.sprite(sharedMarks().solid, x, y, 0.85, 0.85, Math.sin(n * 5) / 6, tint(lit(color, -0.25)));
    pen.sprite(sharedMarks().dot, x, y, 0.45, 0.45, 0, tint(CREAM), 0.8);
  }
}

function tagsOf({ state, cars, walkers, me, sight }: GarageView, { guidance, near }: Overlay): Tag[] {
  const tags: Tag[] = [];
  const add = (id: string | number, { x, y }: Point, words: string, color: string, clearance: number): unknown =>
    tags.push({ id, x, y, words, color, clearance });
  for (const { id, name } of state.people) {
    const walker = walkers.get(id);
    if (walker) add(id, walker, name, id === me.id ? AMBER : INK, 0.7);
  }
  for (const [place, { racing, owned }] of state.cars.entries()) {
    const crew = crewOf(state, place);
    const alone = crew.length === 1 && crew[0] === me && sight.speed > GARAGE.speedLimit / 2;
    const words = racing ? 'At a race' : describeCrew(crew);
    if (words && !alone) add(place, cars[place], words, crew.includes(me) ? AMBER : INK, 2.6);
    else if (!words && owned && me.isOwner && !me.seat && place !== near)
      add(place, cars[place], place === LOANER_SLOT ? 'Loaner' : 'Your car', CREAM, 2.6);
  }
  if (state.run && guidance) add('stop', nextStop(state.run), nextStop(state.run).name, CREAM, 3);
  const cut = guidance?.shortCut;
  if (cut)
    add('cut', cut.path[2] ?? cut.path[0], `Short cut: ${Math.round(cut.saves / 10) * 10} m less`, SHORT_CUT, 1.5);
  return tags;
}

export class GarageScene {
  readonly ground: Ground = createGround(baker, null, grown(LIMITS, 60), 2);
  private readonly effects = new CarEffects();
  private readonly tags = new Tags();
  private readonly forSale = new Placard('FOR SALE');
  private readonly models: { look: string; model: CarModel }[] = [];
  private clock = 0;
  private gate = 0;

  constructor(private readonly viewport: Viewport) {}

  impact(at: Point, car: CarSight, speed: number): void {
    this.effects.impact(at, car, speed);
  }

  draw(view: GarageView, camera: Camera, seconds: number, overlay: Overlay): void {
    const { state, cars } = view;
    const opening = state.cars.some(({ cleared }, place) => cleared && apart(cars[place], GATE) < 2 * GARAGE.gateOpens);
    this.clock += seconds;
    this.gate = approach(this.gate, Number(opening), seconds * (opening ? 4 : 1.5));
    this.viewport.draw(camera, (pen) => {
      this.ground.draw(pen, () => drawSketch(pen));
      this.effects.drawSkids(pen, seconds);
      drawWall(pen, state.wall);
      if (overlay.guidance && state.run) {
        drawGuidance(pen, overlay.guidance, view.sight, nextStop(state.run), overlay.calm ? 0 : this.clock);
      }
      this.drawMovers(pen, view, seconds, overlay);
      drawGate(pen, this.gate);
      this.effects.drawAir(pen, seconds);
      pen.graded = false;
      const tags = tagsOf(view, overlay).filter(({ x, y }) => reaches(pen.bounds, x, y, 2));
      this.tags.draw(
        pen,
        tags,
        [...view.walkers.values(), ...cars.filter((_, place) => crewOf(state, place).length)],
        0.6,
        seconds,
      );
      if (overlay.reticle) drawReticle(pen, overlay.reticle);
    });
  }

  private modelOf(card: CarCard, place: number): CarModel {
    const look = lookOf(card);
    if (this.models[place]?.look !== look) {
      this.models[place]?.model.destroy();
      const model = new CarModel(card.carClass, {
        ...createLivery(card.color, card.number, designOf(place)),
        empty: true,
      });
      this.models[place] = { look, model };
    }
    return this.models[place].model;
  }

  private drawMovers(pen: Pen, { state, cars, walkers }: GarageView, seconds: number, { near, calm }: Overlay): void {
    const seen = state.cars
      .map((card, place) => ({
        card,
        car: cars[place],
        model: this.modelOf(card, place),
        crew: crewOf(state, place),
        place,
      }))
      .filter(({ car }) => reaches(pen.bounds, car.x, car.y, 12));
    for (const { card, car, model, crew, place } of seen) {
      model.update(car, seconds);
      if (crew.length > 0 || car.speed > 0) this.effects.follow(pen, model, car, seconds);
      if (place === near) pen.sprite(sharedMarks().glow, car.x, car.y, 11, 7, car.heading, tint(AMBER, 0.4), 0.5);
      model.drawBeneath(pen, car, card.racing ? FAINT / 2 : 1);
    }
    for (const { card, car, model } of seen) model.draw(pen, car, card.racing ? FAINT : 1);
    for (const { card, car, model, crew } of seen) {
      drawCrew(pen, car, crew, model.body);
      if (!card.owned && crew.length === 0) this.forSale.draw(pen, onCar(car, model.length * 0.3, 0));
      model.drawLights(pen, car);
      this.effects.drawRush(pen, model, car, calm ? 0.2 : this.clock);
      if (car.horn)
        pen.sprite(
          sharedMarks().ring,
          car.x,
          car.y,
          model.length * 1.7,
          model.length * 1.7,
          car.heading + TAU / 4,
          tint(CREAM),
          0.8,
        );
    }
    for (const { id, color } of state.people) {
      const walker = walkers.get(id);
      if (walker) drawWalker(pen, walker, color, this.clock);
    }
    this.coverWithLeaves(pen, [...seen.map(({ car }) => car), ...walkers.values()]);
  }

  /** Crowns are part of the ground's picture, so that is drawn again over whatever has gone under them. */
  private coverWithLeaves(pen: Pen, movers: readonly Point[]): void {
    const trees = movers.flatMap((mover) =>
      district()
        .solids.near(mover)
        .filter(
          (thing) => (thing.kind === 'tree' || thing.kind === 'pine') && apart(thing, mover) < crownOf(thing) + 3,
        ),
    );
    for (const tree of new Set(trees)) {
      const rim = times(10, (i) => polar(tree.x, tree.y, crownOf(tree) * 0.9, (i / 10) * TAU));
      this.ground.cover(
        pen,
        rim.map(([x, y]) => ({ x, y })),
        LEAVES,
      );
    }
  }
}
