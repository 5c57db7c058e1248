import type { ReactNode } from 'react';
import { shownLap } from '../panels/traces.ts';
import type { Scene, Screen, ScreenProps } from '../race/desk.ts';
import { Column, Row } from '../terminal/pane.tsx';
import { CarCard, LapHistory, Tower, Traces, TrackMap } from './panels.tsx';

function View({ scene, columns, rows }: ScreenProps): ReactNode {
  const isLarge = rows >= 30;
  return (
    <Column>
      <Row size={rows >= 50 ? 18 : isLarge ? 12 : 7}>
        <CarCard scene={scene} size={columns >= 110 ? 58 : Math.min(columns, 52)} />
        {columns >= 75 && <LapHistory scene={scene} />}
        {columns >= 170 && <TrackMap scene={scene} />}
      </Row>
      <Row>
        {columns >= 110 && <Tower scene={scene} size={columns >= 170 ? 24 : 16} />}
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
    ['[ ]', 'lap'],
    ['c', 'pin to compare'],
    ['x', 'unpin'],
  ],
};
