// The district in braille, with the run's route and stops, and every car that is out.
import { LIMITS } from '../../sim/garage/district/plan.ts';
import { CLOSURES, STREET_LINES } from '../../sim/garage/district/streets.ts';
import type { Guidance } from '../../sim/garage/guidance.ts';
import type { PartsRun } from '../../sim/garage/parts-run.ts';
import { ENTRANCE, isOnPremises } from '../../sim/garage/premises.ts';
import type { Point } from '../../sim/garage/shape.ts';
import { FAINT, FOLLOWED, OWN_LINE, RIVAL_LINE, RULE } from '../panels/marks.ts';
import { Tags } from '../panels/tags.ts';
import { Braille, cellOfDot } from '../terminal/braille.ts';
import type { Region } from '../terminal/region.ts';
import { badge, type Style } from '../terminal/theme.ts';
import type { CarRow } from './cars-table.ts';

export function paintStreets(
  region: Region,
  cars: readonly CarRow[],
  run: PartsRun | null,
  guidance: Guidance | null,
): void {
  const { west, east, south, north } = LIMITS;
  const dots = new Braille(region);
  const tags = new Tags(region);
  const scale = Math.min(dots.width / (east - west), dots.height / (north - south));
  const dotOf = ({ x, y }: Point): [number, number] => [
    dots.width / 2 + (x - (west + east) / 2) * scale,
    dots.height / 2 - (y - (south + north) / 2) * scale,
  ];
  const cellOf = (point: Point): [number, number] => cellOfDot(...dotOf(point));
  const trace = (points: readonly Point[], style: Style): void =>
    points.forEach((point) => dots.dot(...dotOf(point), style));

  for (const { kind, line } of STREET_LINES) {
    if (kind === 'track')
      trace(
        line.filter((_, n) => n % 3 === 0),
        RULE,
      );
    else line.slice(1).forEach((to, n) => dots.line(...dotOf(line[n]), ...dotOf(to), FAINT));
  }
  trace(guidance?.shortCut?.path ?? [], RIVAL_LINE);
  trace(guidance?.path ?? [], OWN_LINE);
  for (const { closure } of CLOSURES) tags.pin(...cellOf(closure), ['×', { fg: 'lost', bold: true }]);
  tags.pin(...cellOf(ENTRANCE), ['G', badge('label')]);
  for (const [n, stop] of run?.job.stops.slice(0, -1).entries() ?? []) {
    if (run && n >= run.reached) tags.pin(...cellOf(stop), [`${n + 1}`, badge('text')]);
  }
  for (const { card, sight, crew } of cars.filter(({ sight }) => !isOnPremises(sight))) {
    tags.pin(...cellOf(sight), ['◆', { fg: card.color, bold: true }]);
    tags.beside(...cellOf(sight), crew[0] ? [crew[0].name, FOLLOWED] : [card.name, FAINT]);
  }
}
