// Small human scenes. Each fills a plot about the origin, with the track toward -y.

import { TAU } from '../../sim/math/trig.ts';
import { SIDES } from '../../sim/track/track.ts';
import type { Easel } from '../paint/easel.ts';
import { BLUE, CREAM, fade, lit, RED, TEAL, TIMBER } from '../paint/palette.ts';
import { canopy, crowd, flag, person, SHIRTS, tent } from '../paint/props/people.ts';
import { cameraTower, floodlight, house, marshalPost } from '../paint/props/trackside.ts';
import { ambulance, boat, parkedCar, recoveryTruck, van } from '../paint/props/vehicles.ts';
import { pathOf, polar, rectangle, rounded, type Spot, spots, times } from '../paint/shapes.ts';
import type { Country } from './landscapes.ts';

export interface Scene {
  readonly length: number;
  readonly width: number;
  paint(easel: Easel, country: Country): void;
}

const CLOTHS = [CREAM, CREAM, RED, TEAL, BLUE, '#e3b45a'];

const trodden = (easel: Easel, { trail }: Country, length: number, width: number): void =>
  easel.ground.glow(0, 0, length * 0.62, trail, 0.5, width * 0.62);

export const MARSHALS: Scene = { length: 7.2, width: 5.4, paint: marshalPost };
export const FLOODLIGHT: Scene = { length: 4, width: 2.6, paint: floodlight };
export const CAMERA_TOWER: Scene = { length: 3.4, width: 3.4, paint: cameraTower };

export const RESCUE: Scene = {
  length: 12,
  width: 7,
  paint(easel, country) {
    trodden(easel, country, 13, 8);
    easel.at(0, 0, easel.about(0.4), () => easel.pick([recoveryTruck, recoveryTruck, ambulance])(easel));
    person(easel, -3, -2.6, '#ff7a22');
  },
};

/** Where a trail ends. */
export const LAY_BY: Scene = {
  length: 5,
  width: 5,
  paint(easel) {
    easel.pick([van, parkedCar])(easel);
    person(easel, easel.about(2), 2);
  },
};

export const FANS: Scene = {
  length: 13,
  width: 5,
  paint(easel, country) {
    trodden(easel, country, 13, 5);
    easel.at(0, -1.2, 0, () => crowd(easel, easel.between(7, 18), 12, 2.2));
    times(2, (i) => {
      const x = i * 6 - 3 + easel.about(2);
      easel.at(x + 1.4, 1, easel.about(1), () => easel.ground.box(-1, -0.7, 2, 1.4, easel.pick(SHIRTS)));
      if (easel.chance(0.7)) canopy(easel, x, 1.2, 1.45, 8, [CREAM, easel.pick([RED, TEAL, BLUE])]);
      else flag(easel, x, 1, easel.pick(CLOTHS), 3);
    });
  },
};

export const CAMP: Scene = {
  length: 20,
  width: 13,
  paint(easel, country) {
    trodden(easel, country, 20, 13);
    times(6, (i) =>
      easel.at((i % 3) * 6.6 - 6.6, i < 3 ? -3.4 : 3.4, easel.about(0.6), () => {
        const cloth = easel.pick(CLOTHS);
        const kind = easel.between(0, 1);
        if (kind < 0.35) van(easel, undefined, 5.4, easel.pick([CREAM, CREAM, RED]));
        else if (kind < 0.65) tent(easel, easel.pick(SHIRTS));
        else if (kind < 0.85) canopy(easel, 0, 0, 2.3, 4, [cloth]);
      }),
    );
    crowd(easel, 5, 16, 1.4);
  },
};

export const STALLS: Scene = {
  length: 32,
  width: 11,
  paint(easel, { trail }) {
    easel.ground.box(-16, -5.5, 32, 7.5, lit(trail, -0.04), 3);
    easel.at(0, -2, 0, () => crowd(easel, 34, 29, 5.5));
    times(5, (i) => easel.chance(0.85) && canopy(easel, i * 6 - 12, 3, 3, 4, [easel.pick(CLOTHS)]));
  },
};

export const CAR_PARK: Scene = {
  length: 46,
  width: 30,
  paint(easel, { trail }) {
    easel.ground.box(-23, -15, 46, 30, fade(trail, 0.3), 4);
    easel.ground.line(
      rounded(spots(-21, -7.5, -21, 0, -21, 7.5, -16, 7.5, 16, 7.5, 21, 7.5, 21, 0, 21, -7.5, 16, -7.5, -16, -7.5)),
      trail,
      3.4,
    );
    for (const row of [-12, -2.8, 2.8, 12]) {
      times(
        12,
        (i) =>
          easel.chance(0.76) &&
          easel.at(i * 2.9 - 16, row, (easel.pick(SIDES) * TAU) / 4 + easel.about(0.08), () => parkedCar(easel)),
      );
    }
  },
};

export const FARM: Scene = {
  length: 26,
  width: 20,
  paint(easel, { trail, roofs }) {
    easel.ground.fill(rounded(easel.blob(0, 0, 11, 9)), fade(trail, 0.85));
    easel.at(-4.5, 4.5, easel.about(0.1), () => house(easel, 13, 7.5, easel.pick(roofs)));
    easel.at(8, -1, TAU / 4, () => house(easel, 9, 5.5, easel.pick(roofs)));
    easel.at(-4, -4, easel.about(1), () => parkedCar(easel));
    person(easel, 1, -2);
  },
};

export const pond = (radius: number): Scene => ({
  length: radius * 2.6,
  width: radius * 1.9,
  paint(easel, { water: [bank, ...depths] }) {
    const { ground } = easel;
    const bay = easel.pick([3, 4, 5, 6, 7]);
    const outline = times(9, (i): Spot => {
      const [x, y] = polar(
        0,
        0,
        radius * (i === bay ? 0.42 : i > 1 ? easel.between(0.8, 1.12) : 1),
        ((i - 2.25) / 9) * TAU,
      );
      return [x * 1.25, y * 0.9];
    });
    const shore = rounded(outline);
    ground.line(shore, '#2c4a3844', 3.6);
    ground.line(shore, bank, 1.6);
    ground.fill(shore, ground.ramp(...easel.toSun(radius), ...easel.toSun(-radius), ...depths));
    ground.inside(shore, () => {
      for (const width of [1.6, 4]) ground.line(shore, '#b9dfbe40', width);
      times(radius * 3, () =>
        ground.box(easel.about(radius * 1.2), easel.about(radius), easel.between(0.6, 2.2), 0.11, '#fff0c266'),
      );
      times(14, () =>
        ground.dot(
          radius * 0.7 + easel.about(2),
          easel.about(3),
          easel.between(0.25, 0.45),
          easel.pick(['#7fa64c', '#5f8f48']),
        ),
      );
    });
    const jetty = -radius * 0.92;
    easel.solid(-0.85, jetty, 1.7, 6, 0.6, TIMBER);
    times(11, (i) => easel.top.box(-0.85, jetty + 0.4 + i * 0.5, 1.7, 0.06, '#5c402a88'));
    person(easel, 0, jetty + 5.2);
    easel.at(2.4, jetty + 5.4, 1.2, () => boat(easel));
  },
});

export const field = (length: number, width: number): Scene => ({
  length,
  width,
  paint(easel, { crops, trail }) {
    const { ground } = easel;
    const [left, near] = [-length / 2, -width / 2];
    if (!crops.length) {
      ground.box(left, near, length, width, fade(trail, 0.45), 2);
      times(width / 5 - 1, (row) => {
        easel.solid(left + 2, near + 2.5 + row * 5, length - 4, 2.8, 1, '#34507c');
        times(length / 2 - 3, (i) => easel.top.box(left + 4 + i * 2, near + 2.5 + row * 5, 0.12, 2.8, '#c9d8ec66'));
      });
      return;
    }
    const crop = easel.pick(crops);
    ground.box(left, near, length, width, crop, 2);
    times(width / 1.6 - 1, (row) =>
      ground.box(left + 1, near + 1 + row * 1.6, length - 2, 0.6, row % 6 ? '#2a281826' : '#2a281848'),
    );
    ground.line(pathOf(rectangle(left, near, length, width)), fade(trail, 0.6), 1.2);
    if (crop !== crops[0]) return;
    times(7, () => easel.solid(easel.about(length / 2 - 4), easel.about(width / 2 - 4), 1.6, 1.3, 1.2, '#e0c870', 0.3));
  },
});
