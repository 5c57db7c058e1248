// The race engineer's seat: calls to one driver, beside what is needed to make them.
import type { ReactNode } from 'react';
import { bestStop } from '../../sim/forecast/best-stop.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { describeCall, LONGEST_MESSAGE, LONGEST_REPAIR } from '../../sim/protocol/room.ts';
import { COMPOUND_NAMES, type Compound } from '../../sim/tuning/tread.ts';
import { ACCENT, COMPOUND_TONES, FAINT, LABEL, STRONG } from '../panels/marks.ts';
import type { Radio, Scene, Screen, ScreenProps } from '../race/desk.ts';
import { paintField } from '../terminal/field.ts';
import { typed } from '../terminal/keys.ts';
import { Column, Panel, Row } from '../terminal/pane.tsx';
import type { Region, Span } from '../terminal/region.ts';
import { badge } from '../terminal/theme.ts';
import { CarCard, CloseView, Log, PitWindow, Tower, Traces, TrackMap, towerRows } from './panels.tsx';

const ORDERS: Readonly<Record<string, 'stay-out' | 'push' | 'save'>> = { n: 'stay-out', p: 'push', s: 'save' };

const ANSWERS: Readonly<Record<NonNullable<Radio['radio']>['state'], Span>> = {
  pending: [' SENT ', badge('caution')],
  accepted: [' ACCEPTED ', badge('healthy')],
  lapsed: [' NO ANSWER ', badge('label')],
};

const compoundFor = ({ desk, view, car }: Scene): Compound =>
  desk.compound ?? bestStop(view, car)?.compound ?? car.compound;

function paintCalls(region: Region, scene: Scene): void {
  const { desk, radio } = scene;
  const key = (name: string, does: string): Span[] => [[name, ACCENT], [` ${does}  `]];
  const chosen = compoundFor(scene);
  const compounds = COMPOUND_NAMES.map(
    (name): Span => [` ${name} `, name === chosen ? badge(COMPOUND_TONES[name]) : FAINT],
  );
  region.spans(0, 0, [...key('b', 'Box this lap'), ...key('n', 'Stay out'), ...key('p', 'Push'), ...key('s', 'Save')]);
  region.spans(0, 1, [...key('c', 'Compound'), ...compounds]);
  region.spans(0, 2, [
    ...key('+ -', 'Repairs'),
    desk.repairSeconds ? [`${desk.repairSeconds} s`, STRONG] : ['none', FAINT],
  ]);
  const start = region.spans(0, 3, key('m', 'Message'));
  if (desk.draft !== null) paintField(region.part(start, 3, region.width, 1), desk.draft, 'enter sends, esc cancels');
  const last = radio?.radio;
  region.spans(
    0,
    region.height - 1,
    last ? [ANSWERS[last.state], [` ${describeCall(last.call)}`]] : [['No call yet', FAINT]],
  );
}

function View({ scene, columns, rows }: ScreenProps): ReactNode {
  const spare = rows - towerRows(scene);
  const isLarge = columns >= 110 && spare >= 10;
  return (
    <Row>
      <Column size={columns >= 170 ? 70 : Math.min(columns, 52)}>
        <Panel
          size={isLarge ? 7 : 6}
          title="Radio"
          aside={[[`to ${scene.radio?.name}`, LABEL]]}
          paint={(region) => paintCalls(region, scene)}
        />
        <CarCard scene={scene} size={rows >= 50 ? 18 : isLarge ? 9 : 6} />
        <PitWindow scene={scene} size={isLarge ? 12 : undefined} />
        {isLarge && <Log scene={scene} />}
      </Column>
      <Column>
        <Tower scene={scene} size={isLarge ? towerRows(scene) : undefined} />
        {isLarge && (
          <Row>
            <TrackMap scene={scene} />
            {columns >= 170 && <CloseView scene={scene} />}
          </Row>
        )}
        {spare >= 32 && <Traces scene={scene} size={15} />}
      </Column>
    </Row>
  );
}

function type({ desk, radio }: Scene, draft: string, key: string): void {
  if (key === 'enter' && draft.trim()) radio?.send({ kind: 'message', text: draft });
  desk.draft = key === 'enter' || key === 'escape' ? null : typed(draft, key, LONGEST_MESSAGE);
}

function press(scene: Scene, key: string): boolean {
  const { desk, radio } = scene;
  if (desk.draft !== null) type(scene, desk.draft, key);
  else if (key === 'm') desk.draft = '';
  else if (key === 'b') radio?.send({ kind: 'box', compound: compoundFor(scene), repairSeconds: desk.repairSeconds });
  else if (ORDERS[key]) radio?.send({ kind: ORDERS[key] });
  else if (key === 'c')
    desk.compound = COMPOUND_NAMES[(COMPOUND_NAMES.indexOf(compoundFor(scene)) + 1) % COMPOUND_NAMES.length];
  else if (['+', '=', '-'].includes(key))
    desk.repairSeconds = clamp(desk.repairSeconds + (key === '-' ? -1 : 1), 0, LONGEST_REPAIR);
  else return false;
  return true;
}

export const ENGINEER: Screen = {
  title: 'Engineer',
  View,
  press,
  keys: [
    ['b n', 'box, stay out'],
    ['c + -', 'compound, repairs'],
    ['p s m', 'push, save, message'],
  ],
};
