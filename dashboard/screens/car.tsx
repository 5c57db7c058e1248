import type { ReactNode } from 'react';
import { rivalOf, shownLap } from '../panels/traces.ts';
import type { Scene, Screen, ScreenProps } from '../race/desk.ts';
import { Column, Row } from '../terminal/pane.tsx';
import { CarCard, LapHistory, Tower, Traces, TrackMap, towerRows } from './panels.tsx';

function View({ scene, columns, rows }: ScreenProps): ReactNode {
  const top = rows >= 50 ? 18 : rows >= 30 ? 12 : 7;
  const hasMap = columns >= 170 && rows - top - towerRows(scene) >= 10;
  return (
    <Column>
      <Row size={top}>
        <CarCard scene={scene} size={columns >= 110 ? 58 : Math.min(columns, 52)} />
        {columns >= 75 && <LapHistory scene={scene} />}
        {columns >= 170 && <LapHistory scene={{ ...scene, car: rivalOf(scene) }} />}
      </Row>
      <Row>
        {columns >= 110 && (
          <Column size={columns >= 170 ? 38 : 16}>
            <Tower scene={scene} size={hasMap ? towerRows(scene) : undefined} />
            {hasMap && <TrackMap scene={scene} />}
          </Column>
        )}
        <Traces scene={scene} />
      </Row>
    </Column>
  );
}

function press(scene: Scene, key: string): boolean {
  const { desk, car } = scene;
  if (key === '[') desk.lap = Math.max(1, shownLap(scene) - 1);
  else if (key === ']') desk.lap = shownLap(scene) + 1 > car.laps.length ? null : shownLap(scene) + 1;
  else if (key === 'c') desk.pinned = { id: car.entrant.id, lap: desk.lap && shownLap(scene) };
  else if (key === 'x') desk.pinned = desk.lap = null;
  else return false;
  return true;
}

export const CAR: Screen = {
  title: 'Car',
  View,
  press,
  keys: [
    ['[ ]', 'earlier, later lap'],
    ['c', 'pin this lap to compare'],
    ['x', 'back to the car ahead'],
  ],
  hints: [
    ['↑↓', 'car'],
    ['[ ]', 'lap'],
    ['c', 'pin to compare'],
    ['x', 'unpin'],
  ],
};
