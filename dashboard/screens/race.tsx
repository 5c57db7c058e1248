import type { ReactNode } from 'react';
import { paintCarStrip } from '../panels/car-card.ts';
import type { Screen, ScreenProps } from '../race/desk.ts';
import { Column, Pane, Row } from '../terminal/pane.tsx';
import { CarCard, CloseView, LapHistory, Log, PitWindow, Tower, Traces, TrackMap, towerRows } from './panels.tsx';

/** The tower comes first. What is left of the terminal goes to the car, the log, the map and the rest, in that order. */
function View({ scene, columns, rows }: ScreenProps): ReactNode {
  const spare = rows - towerRows(scene);
  const isWide = columns >= 170;
  const tower = (
    <Row size={spare < 7 ? undefined : Math.max(towerRows(scene), isWide ? Math.min(16, rows - 7) : 0)}>
      <Tower scene={scene} grow={5} />
      {isWide && <TrackMap scene={scene} grow={2} />}
    </Row>
  );
  if (spare < 7)
    return (
      <Column>
        {tower}
        <Pane size={1} paint={(row) => paintCarStrip(row, scene.car)} />
        {spare > 2 && <Log scene={scene} size={spare - 1} />}
      </Column>
    );
  const hasTwoShelves = spare >= 26;
  return (
    <Column>
      {tower}
      <Row>
        <CarCard scene={scene} size={columns >= 150 ? 56 : columns >= 100 ? 45 : columns >> 1} />
        {!isWide && columns >= 110 && <TrackMap scene={scene} grow={5} />}
        {isWide && <Traces scene={scene} grow={9} />}
        {isWide && hasTwoShelves ? <CloseView scene={scene} grow={6} /> : <Log scene={scene} grow={6.5} />}
      </Row>
      {hasTwoShelves && (
        <Row size={14}>
          <PitWindow scene={scene} size={columns >= 150 ? 56 : 46} />
          {isWide ? <Log scene={scene} grow={9} /> : <Traces scene={scene} />}
          {isWide && <LapHistory scene={scene} grow={6} />}
        </Row>
      )}
    </Column>
  );
}

export const RACE: Screen = { title: 'Race', View };
