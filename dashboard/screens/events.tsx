import type { ReactNode } from 'react';
import { clamp, wrap } from '../../sim/math/scalar.ts';
import { counted } from '../../sim/protocol/format.ts';
import type { RaceEvent } from '../../sim/race/events.ts';
import { involves, KIND_MARKS, KINDS, kindOf, paintLog } from '../panels/event-log.ts';
import { driverMark, FAINT, LABEL } from '../panels/marks.ts';
import type { Scene, Screen, ScreenProps } from '../race/desk.ts';
import { stepOf } from '../terminal/keys.ts';
import { Column, Pane, paintPanel, Row } from '../terminal/pane.tsx';
import type { Region, Span } from '../terminal/region.ts';
import { badge } from '../terminal/theme.ts';
import { Positions, Tower, TrackMap, towerRows } from './panels.tsx';

const FILTERS = [null, ...KINDS];

const filtered = ({ view, car, desk }: Scene): RaceEvent[] =>
  view.events.filter(
    (event) => (!desk.kind || kindOf(event) === desk.kind) && (!desk.onlyFollowed || involves(event, car)),
  );

function paintEvents(region: Region, scene: Scene): void {
  const { desk, car, view } = scene;
  const events = filtered(scene);
  const room = region.height - 2;
  // Held to the oldest full page, so that scrolling back up answers at once.
  if (desk.logEnd !== null) desk.logEnd = Math.max(desk.logEnd, room);
  if (desk.logEnd !== null && desk.logEnd >= events.length) desk.logEnd = null;
  const end = desk.logEnd ?? events.length;
  const whose: Span[] = desk.onlyFollowed ? driverMark(car) : [['all cars', LABEL]];
  const newer = end < events.length ? `, ↑ ${events.length - end} newer` : '';
  const body = paintPanel(region, 'Events', [...whose, [`  ${counted(events.length, 'event')}${newer}`, FAINT]]);
  const chips = FILTERS.map((kind): Span => {
    const [glyph, fg] = kind ? KIND_MARKS[kind] : ['', 'text'];
    return [
      ` ${body.width < 72 ? '' : `${glyph} `.trimStart()}${kind ?? 'all'} `,
      kind === desk.kind ? badge(fg) : { fg },
    ];
  });
  body.spans(0, 0, chips);
  paintLog(body.part(0, 1), view, events, end);
}

function View({ scene, columns, rows }: ScreenProps): ReactNode {
  const spare = rows - towerRows(scene);
  return (
    <Row>
      <Pane paint={(region) => paintEvents(region, scene)} />
      {columns >= 110 && (
        <Column size={columns >= 170 ? 96 : 38}>
          <Tower scene={scene} size={spare >= 8 ? towerRows(scene) : undefined} />
          {spare >= 8 && (columns >= 170 ? <Positions scene={scene} /> : <TrackMap scene={scene} />)}
        </Column>
      )}
    </Row>
  );
}

function press(scene: Scene, key: string): boolean {
  const { desk, view, car } = scene;
  const step = stepOf(key);
  if (step !== undefined) {
    const { length } = filtered(scene);
    desk.logEnd = clamp((desk.logEnd ?? length) - step, 0, length);
    return true;
  }
  if (key === 'f' || key === 'F')
    desk.kind = FILTERS[wrap(FILTERS.indexOf(desk.kind) + (key === 'f' ? 1 : -1), FILTERS.length)];
  else if (key === 'enter') desk.onlyFollowed = !desk.onlyFollowed;
  else if (key === '[' || key === ']') {
    const place = car.rank - 1 + (desk.onlyFollowed ? (key === ']' ? 1 : -1) : 0);
    desk.followed = view.order[wrap(place, view.order.length)].entrant.id;
    desk.onlyFollowed = true;
  } else if (key === 'x') [desk.kind, desk.onlyFollowed] = [null, false];
  else return false;
  desk.logEnd = null;
  return true;
}

export const EVENTS: Screen = {
  title: 'Events',
  View,
  press,
  keys: [
    ['↑↓', 'scroll back'],
    ['f F', 'filter by kind'],
    ['[ ]', 'filter by driver'],
    ['x', 'show all'],
  ],
  hints: [
    ['↑↓', 'scroll'],
    ['f', 'kind'],
    ['[ ]', 'driver'],
    ['x', 'show all'],
  ],
};
