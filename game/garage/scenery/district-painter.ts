// Any piece of the district, layer upon layer.
import { district } from '../../../sim/garage/district/district.ts';
import { FLOOR, ROOM } from '../../../sim/garage/premises.ts';
import { extent, gapTo, type Shape } from '../../../sim/garage/shape.ts';
import type { Solid } from '../../../sim/garage/things.ts';
import type { Easel } from '../../paint/easel.ts';
import { noise } from '../../paint/noise.ts';
import { channels } from '../../paint/palette.ts';
import { PLANTS, plant } from '../../paint/props/plants.ts';
import { type Pigment, stir, weather } from '../../paint/wash.ts';
import type { TilePainter } from '../../stage/tile-baker.ts';
import { paintLand } from '../../world/countryside.ts';
import { COUNTRIES } from '../../world/landscapes.ts';
import { BUILDING_PAINTERS } from './buildings.ts';
import { GROUND_PAINTERS } from './grounds.ts';
import { INDOORS, lightIndoors } from './lamplight.ts';
import { crownOf, headingOf, type Painter } from './painter.ts';
import { PROP_PAINTERS } from './props.ts';
import { ROADBLOCK_PAINTERS, WARNING } from './roadblocks.ts';
import { surveyRoads } from './roads.ts';
import { INDOOR_PAINTERS } from './workshop.ts';

const PAINTERS: Partial<Record<Solid['kind'], Painter>> = {
  ...INDOOR_PAINTERS,
  ...BUILDING_PAINTERS,
  ...PROP_PAINTERS,
  ...ROADBLOCK_PAINTERS,
};
const BROADLEAVES = [
  PLANTS.oak,
  PLANTS.oak,
  PLANTS.lime,
  PLANTS.lime,
  PLANTS.alder,
  PLANTS.maple,
  PLANTS.oak,
  PLANTS.copper,
];

/** How far a thing or its shadow can reach beyond its shape, m. Shadows fall to the south-east. */
const [OVERHANG, LONGEST_SHADOW] = [22, 12];

const [GRASS, DRY, LUSH] = ['#78903e', '#a0a246', '#547638'].map(channels);

/** A circuit's soil darkens under its own woods, which do not stand here. */
function meadow(x: number, y: number, pigment: Pigment): void {
  const patch = noise(x, y, 13) * 0.5 + noise(x, y, 61) * 0.4;
  stir(pigment, GRASS, 1);
  stir(pigment, patch > 0 ? DRY : LUSH, Math.abs(patch));
}

function shows({ bounds }: Easel, shape: Shape, margin = OVERHANG, shadow = LONGEST_SHADOW): boolean {
  const [across, up] = [extent(shape, 1, 0) + margin, extent(shape, 0, 1) + margin];
  const { x, y } = shape;
  return (
    x + across + shadow > bounds.west && x - across < bounds.east && y + up > bounds.south && y - up < bounds.north
  );
}

function paint(easel: Easel, thing: Shape & Pick<Solid, 'sign'>, painter: Painter | undefined): void {
  easel.seed(Math.round(thing.x * 8), Math.round(thing.y * 8));
  if (painter)
    easel.at(thing.x, thing.y, headingOf(thing), () => painter(easel, thing.length, thing.width, thing.sign ?? ''));
  else
    plant(
      easel,
      (thing as Solid).kind === 'pine' ? PLANTS.pine : easel.pick(BROADLEAVES),
      thing.x,
      thing.y,
      crownOf(thing),
    );
}

export function surveyDistrict(): TilePainter {
  const { solids, patches } = district();
  const paintRoads = surveyRoads();
  const indoors = solids.all.filter((thing) => gapTo(FLOOR, thing) < ROOM.wall);
  const outdoors = solids.all
    .filter((thing) => !indoors.includes(thing))
    .sort((a, b) => Number(!PAINTERS[a.kind]) - Number(!PAINTERS[b.kind]));
  const isPremises = ({ kind }: { kind: string }): boolean => kind === 'yard' || kind === 'floor';

  return (easel) => {
    const grounds = patches.all.filter((ground) => shows(easel, ground, 4, 0));
    paintLand(easel, { ...COUNTRIES.parkland, soil: meadow });
    for (const ground of grounds) if (!isPremises(ground)) paint(easel, ground, GROUND_PAINTERS[ground.kind]);
    paintRoads(easel);
    for (const ground of grounds) if (isPremises(ground)) paint(easel, ground, GROUND_PAINTERS[ground.kind]);
    for (const thing of outdoors)
      if (shows(easel, thing, thing.kind === 'roadworks' ? WARNING : OVERHANG))
        paint(easel, thing, PAINTERS[thing.kind]);
    if (!shows(easel, FLOOR)) {
      weather(easel);
      return easel.develop();
    }

    // The roof is lifted off, but it still shades the ground outside and keeps other shadows out.
    easel.cast(INDOORS, 2.6);
    for (const { context } of [easel.shade, easel.softShade, easel.top])
      context.clearRect(...INDOORS[0], FLOOR.length, FLOOR.width);
    for (const thing of indoors) paint(easel, thing, PAINTERS[thing.kind]);
    weather(easel);
    const picture = easel.develop();
    lightIndoors(easel);
    return picture;
  };
}
