// Trees, scrub and rocks. Each kind is painted a few times at each size and then stamped, since a wood has thousands.

import { clamp } from '../../../sim/math/scalar.ts';
import { TAU } from '../../../sim/math/trig.ts';
import { SIDES } from '../../../sim/track/track.ts';
import { Easel, SHADOW, SOFTNESS } from '../easel.ts';
import { lit, mix } from '../palette.ts';
import { keepScrap, pasteScrap, type Scrap } from '../scrapbook.ts';
import { polar, type Spot, times } from '../shapes.ts';

/** Paints a plant of radius 1 at the origin, with its shadow on `softShade`. */
export type Plant = (easel: Easel) => void;

/** From deep shade to full sun. */
type Tones = readonly string[];

function tone(tones: Tones, light: number): string {
  const at = clamp(light, 0, tones.length - 1.01);
  return mix(tones[Math.floor(at)], tones[Math.floor(at) + 1], at % 1);
}

const shadowAt = ({ sun }: Easel, height: number): Spot => [sun[0] * height, sun[1] * height];

/** Faceted lobes in four tones, each stepped toward the sun. */
const broadleaf =
  (tones: Tones, height = 1.8): Plant =>
  (easel) => {
    const { top, softShade } = easel;
    const [sunX, sunY] = easel.toSun(1);
    times(26, (i) => {
      const up = i < 7 ? 0.2 + i * 0.13 : easel.between(0.4, 1.15);
      const spread = i < 7 ? 0 : 0.62 * Math.sin(up * 2.2);
      const [x, y] = shadowAt(easel, height * up);
      softShade.fill(
        easel.blob(x + easel.about(spread), y + easel.about(spread), i < 7 ? 0.58 : easel.between(0.3, 0.52)),
        SHADOW,
      );
    });
    top.glow(-sunX * 0.12, -sunY * 0.12, 1.28, '#14262a', 0.9);
    top.fill(easel.blob(0, 0, 0.85, 10), tones[0]);
    for (const [ring, lobes] of [10, 6, 2].entries()) {
      times(lobes, (i) => {
        const [angle, out] = [((i + easel.between(0, 0.7)) / lobes) * TAU, 0.7 - ring * 0.29];
        const [x, y] = polar(sunX * ring * 0.05, sunY * ring * 0.05, out, angle);
        const size = easel.between(0.29, 0.41);
        const light = clamp(0.65 + easel.facing(angle) * out * 1.35 + ring * 0.45, 0, 2);
        times(3, (step) => {
          const lobe = easel.blob(
            x + sunX * size * step * 0.2,
            y + sunY * size * step * 0.2,
            size * [1, 0.8, 0.45][step],
            8 - step,
          );
          top.fill(lobe, tone(tones, light - 0.45 + step * 0.66));
        });
        times(4, () =>
          top.fill(
            easel.blob(x + easel.about(size * 0.8), y + easel.about(size * 0.8), size * 0.13, 4),
            tone(tones, light + 1),
          ),
        );
      });
    }
  };

/** A star of facets, each shaded by the way that it faces. */
function whorl(easel: Easel, points: number, radius: number, notch: number, color: (facing: number) => string): void {
  const start = easel.between(0, TAU);
  times(points, (i) => {
    const angle = start + (i / points) * TAU;
    const tip = polar(0, 0, radius * easel.between(0.88, 1.1), angle);
    for (const side of SIDES) {
      easel.top.fill(
        [[0, 0], tip, polar(0, 0, radius * notch, angle + (side * Math.PI) / points)],
        color(easel.facing(angle + side * 0.6)),
      );
    }
  });
}

const conifer =
  (tones: Tones, snow = false): Plant =>
  (easel) => {
    times(20, (i) => easel.softShade.fill(easel.blob(...shadowAt(easel, (i + 2) * 0.15), 1 - i / 22, 12, 0.3), SHADOW));
    easel.top.glow(0.08, -0.05, 1.2, '#14262a', 0.8);
    times(4, (tier) => {
      const radius = 1 - tier * 0.23;
      easel.top.fill(easel.lifted(easel.blob(0, 0, radius * 0.9, 9), radius * 0.08), '#10202a55');
      whorl(easel, 11 - tier, radius, 0.72, (facing) =>
        tone(tones, (0.36 + facing * 0.4 + tier * 0.09) * (tones.length - 1)),
      );
      if (snow)
        whorl(easel, 9 - tier, radius * 0.8, 0.55, (facing) => tone(['#8fa3c4', '#f6f6f0'], 0.55 + facing * 0.5));
    });
  };

const palm: Plant = (easel) => {
  const crown = shadowAt(easel, 2.2);
  easel.softShade.line([[0, 0], crown], SHADOW, 0.17);
  times(17, (i) => {
    const [angle, length] = [i * 2.4 + easel.about(0.2), 1.12 - i * 0.03];
    for (const side of SIDES) {
      const ribs = times(9, (k) =>
        polar(0, 0, length * (0.9 - k * 0.085), angle + side * (0.08 + k * 0.034) * (k % 2 ? 0.6 : 1)),
      );
      const frond = [[0, 0] as const, polar(0, 0, length, angle + 0.06), ...ribs];
      easel.softShade.fill(easel.lifted(frond, 2.2), SHADOW);
      easel.top.fill(
        frond,
        tone(['#23483a', '#4f8040', '#b4c25c'], 0.55 + i * 0.04 + easel.facing(angle + side) * 0.6),
      );
    }
  });
  easel.top.dot(0, 0, 0.09, '#a8744a');
};

const agave: Plant = (easel) => {
  easel.softShade.fill(easel.blob(...shadowAt(easel, 0.4), 0.85, 14, 0.4), SHADOW);
  times(3, (tier) =>
    whorl(easel, 10 - tier * 2, 1 - tier * 0.28, 0.36, (facing) =>
      tone(['#2f5650', '#a9c898'], 0.4 + facing * 0.35 + tier * 0.12),
    ),
  );
};

/** From above it is a few knobs; its shadow shows what it is. */
const cactus: Plant = (easel) => {
  easel.softShade.line([[0, 0], shadowAt(easel, 2.7)], SHADOW, 0.44);
  for (const side of [1, -1, 0]) {
    const [x, y] = [side * 0.3, side * 0.54];
    const fork = easel.between(0.8, 1.4);
    const arm = [
      shadowAt(easel, fork),
      ...[fork + 0.1, fork + 0.9].flatMap((height) => easel.lifted([[x, y]], height)),
    ];
    easel.softShade.line(arm, SHADOW, 0.3);
    easel.top.line(
      [
        [0, 0],
        [x, y],
      ],
      '#35604a',
      0.24,
    );
    easel.at(x, y, 0, () =>
      whorl(easel, 8, side ? 0.26 : 0.38, 0.85, (facing) => tone(['#2a5240', '#9cbc68'], 0.5 + facing * 0.5)),
    );
  }
};

const boulder =
  (color: string): Plant =>
  (easel) => {
    times(3, (i) => {
      const [x, y] = i < 2 ? polar(0, 0, 0.75, easel.between(0, TAU)) : [0, 0];
      const radius = i < 2 ? easel.between(0.22, 0.42) : 0.82;
      const foot = easel.blob(x, y, radius, 7, 0.22);
      const crest = foot.map(
        ([u, v]): Spot => [x + (u - x) * 0.55 - radius * 0.08, y + (v - y) * 0.55 + radius * 0.06],
      );
      times(5, (k) => easel.softShade.fill(easel.lifted(k < 3 ? foot : crest, radius * k * 0.24), SHADOW));
      easel.top.fill(foot, lit(color, -0.3));
      for (const [k, from] of foot.entries()) {
        const next = (k + 1) % foot.length;
        const facing = easel.facing(Math.atan2(from[0] - foot[next][0], foot[next][1] - from[1]));
        easel.top.fill([from, foot[next], crest[next], crest[k]], lit(color, facing * 0.38 - 0.14));
      }
      easel.top.fill(crest, lit(color, 0.14));
    });
  };

const GREEN = ['#27493a', '#3f6c3a', '#6f9440', '#abbb55'];
const LIME = ['#2f4c34', '#567a35', '#8ba23e', '#cbcb62'];

export const PLANTS = {
  oak: broadleaf(GREEN),
  lime: broadleaf(LIME),
  alder: broadleaf(['#23433c', '#356245', '#588a4c', '#93b25e']),
  copper: broadleaf(['#52403a', '#82543a', '#a8744a', '#cca068']),
  maple: broadleaf(['#4a4c2e', '#7f7c32', '#b3a53e', '#e0cf68']),
  elm: broadleaf(GREEN, 2.6),
  poplar: broadleaf(LIME, 2.6),
  bush: broadleaf(LIME, 0.8),
  heather: broadleaf(['#3a3a48', '#6a4a66', '#a06a88', '#d8a0b0'], 0.5),
  sage: broadleaf(['#4a5040', '#6c7650', '#98a06a', '#cfcb8e'], 0.7),
  acacia: broadleaf(['#3f4a34', '#62703a', '#8f9846', '#c8c26a'], 1.3),
  pine: conifer(['#183438', '#4a7244', '#a0b85c']),
  spruce: conifer(['#112a34', '#356650', '#94b878']),
  larch: conifer(['#5c4a2c', '#e0b850']),
  snowySpruce: conifer(['#14303a', '#4c8470'], true),
  palm,
  agave,
  cactus,
  granite: boulder('#8f93a0'),
  sandstone: boulder('#a86c50'),
} satisfies Record<string, Plant>;

const VARIANTS = 4;
/** A stamp's canvas in radii: its size, and the margin above and to the left of the plant. */
const [ACROSS, DOWN, MARGIN] = [7, 4.5, 1.5];
/** How far a plant's shadow can reach, in radii. */
export const SHADOW_REACH = ACROSS - MARGIN;
/** The most pixels to a stamp's radius. */
const FINEST = 128;

interface Stamp {
  readonly crown: Scrap;
  readonly shadow: Scrap;
}

const stamps = new Map<Plant, Map<number, Stamp>>();
let nursery: Easel | undefined;

/** `pixels` to the radius. */
function paintStamp(kind: Plant, variant: number, pixels: number): Stamp {
  nursery ??= new Easel(ACROSS * FINEST, DOWN * FINEST);
  nursery.begin(pixels, -MARGIN, MARGIN);
  nursery.seed(variant);
  kind(nursery);
  return {
    crown: keepScrap(nursery.top.canvas, 2 * MARGIN * pixels, 2 * MARGIN * pixels),
    shadow: keepScrap(nursery.softShade.canvas, (ACROSS * pixels) / SOFTNESS, (DOWN * pixels) / SOFTNESS),
  };
}

/** In the world's own frame only, since the sun is painted into the stamp. */
export function plant(easel: Easel, kind: Plant, x: number, y: number, radius: number): void {
  const pixels = clamp(2 ** Math.ceil(Math.log2(radius * easel.scale)), 4, FINEST);
  const variant = Math.abs(Math.floor(x * 7 + y * 13)) % VARIANTS;
  const painted = stamps.get(kind) ?? new Map<number, Stamp>();
  const stamp = painted.get(pixels + variant) ?? paintStamp(kind, variant, pixels);
  stamps.set(kind, painted.set(pixels + variant, stamp));
  const [east, south] = [(ACROSS / 2 - MARGIN) * radius, (DOWN / 2 - MARGIN) * radius];
  pasteScrap(easel.softShade, stamp.shadow, x + east, y - south, ACROSS * radius, DOWN * radius);
  const across = 2 * MARGIN * radius;
  if (easel.shows(x, y, across / 2)) pasteScrap(easel.top, stamp.crown, x, y, across, across);
}
