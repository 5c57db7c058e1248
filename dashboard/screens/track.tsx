import type { ReactNode } from 'react';
import type { Screen, ScreenProps } from '../race/desk.ts';
import { Column, Row } from '../terminal/pane.tsx';
import { CarCard, CloseView, Log, Tower, TrackMap, towerRows } from './panels.tsx';

function View({ scene, columns, rows }: ScreenProps): ReactNode {
  if (columns < 110 || rows < towerRows(scene) + 8)
    return (
      <Row>
        <TrackMap scene={scene} grow={1.3} />
        <CloseView scene={scene} />
      </Row>
    );
  return (
    <Row>
      <Column size={columns >= 170 ? 84 : 52}>
        <TrackMap scene={scene} />
        <Row size={rows >= 50 ? towerRows(scene) : 12}>
          <Tower scene={scene} />
          {columns >= 170 && <Log scene={scene} size={46} />}
        </Row>
      </Column>
      <Column>
        <CloseView scene={scene} />
        <CarCard scene={scene} size={7} />
      </Column>
    </Row>
  );
}

export const TRACK: Screen = { title: 'Track', View };
