// Whether to stop: where the car would come out, and when a stop costs least.
import { bestStop } from '../../sim/forecast/best-stop.ts';
import { lapsLeftInTread } from '../../sim/forecast/briefing.ts';
import { type Rejoin, rejoinAfterStop } from '../../sim/forecast/rejoin.ts';
import type { CarView } from '../../sim/protocol/race-view.ts';
import type { Scene } from '../race/desk.ts';
import type { Region, Span } from '../terminal/region.ts';
import { ACCENT, compoundMark, driverMark, FAINT, FOLLOWED, LABEL, RULE, STRONG } from './marks.ts';
import { formatOdds } from './stints.ts';
import { Tags } from './tags.ts';

type Line = [name: string, ...Span[]];

/** The road shown ahead of and behind the car as it rejoins, s. */
const TRAFFIC = 5;

/** The cars around the pit exit, driving to the right. */
function paintTraffic(region: Region, { traffic }: Rejoin, car: CarView): void {
  const xOf = (lead: number): number => Math.round((0.5 + lead / TRAFFIC / 2) * (region.width - 1));
  const tags = new Tags(region);
  for (let x = 0; x < region.width; x++) tags.pin(x, 1, [x === region.width - 1 ? '→' : '─', RULE]);
  const near = traffic
    .filter(({ lead }) => Math.abs(lead) < TRAFFIC)
    .sort((a, b) => Math.abs(a.lead) - Math.abs(b.lead));
  for (const other of near) region.put(xOf(other.lead), 1, '●', { fg: other.car.entrant.team.color });
  region.put(xOf(0), 1, '◆', ACCENT);
  tags.beside(xOf(0), 1, [car.entrant.code, FOLLOWED]);
  for (const other of near) tags.beside(xOf(other.lead), 1, [other.car.entrant.code, LABEL]);
}

export function paintPitWindow(region: Region, { view, car, odds }: Scene, repairSeconds = 0): void {
  const rejoin = rejoinAfterStop(view, car, repairSeconds);
  const plan = bestStop(view, car);
  const life = lapsLeftInTread(view, car);
  const neighbour = (side: string, other?: Rejoin['traffic'][number]): Line[] =>
    other ? [['', [`${Math.abs(other.lead).toFixed(1)} s ${side} `, LABEL], ...driverMark(other.car)]] : [];
  const repairs: Line[] = plan?.repairSeconds ? [['', [`and ${plan.repairSeconds} s of repairs`, { fg: 'low' }]]] : [];
  const lines: Line[] = [
    rejoin
      ? ['box now', ['rejoins '], [`P${rejoin.rank}`, ACCENT], [`, -${rejoin.loss.toFixed(1)} s`, LABEL]]
      : ['box now', [car.status === 'pit' ? 'in the pits' : 'no stop to make', FAINT]],
    ...neighbour(
      'behind',
      rejoin?.traffic.findLast(({ lead }) => lead > 0),
    ),
    ...neighbour(
      'ahead of',
      rejoin?.traffic.find(({ lead }) => lead <= 0),
    ),
    plan
      ? ['best stop', [`lap ${plan.lap}`, STRONG], [' for '], [`${plan.compound}s`, compoundMark(plan.compound)[1]]]
      : ['best stop', ['none: stay out']],
    ...repairs,
    ['tread', [life === Infinity ? 'does not wear' : `${life.toFixed(1)} laps left`]],
    ['win odds', [formatOdds(view, car, odds()[car.index]), STRONG]],
  ];
  lines.forEach(([name, ...spans], y) => region.spans(0, y, [[name.toUpperCase().padEnd(10), LABEL], ...spans]));
  if (rejoin && region.height >= lines.length + 3)
    paintTraffic(region.part(0, Math.min(7, region.height - 3), region.width, 3), rejoin, car);
}
