import type { ReactNode } from 'react';
import { paintGaps, paintLapTimes, rivalryLegend } from '../panels/race-charts.ts';
import { stintColumns } from '../panels/stints.ts';
import { paintTable } from '../panels/table.ts';
import { rivalOf } from '../panels/traces.ts';
import type { Screen, ScreenProps } from '../race/desk.ts';
import { Column, Pane, Panel, Row } from '../terminal/pane.tsx';
import { LapHistory, PitWindow, Positions, towerRows } from './panels.tsx';

function View({ scene, columns, rows }: ScreenProps): ReactNode {
  const { view, car } = scene;
  const rival = rivalOf(scene);
  const table = { columns: stintColumns(scene), rows: view.order, chosen: car };
  const stints = <Pane paint={(region) => paintTable(region, table)} />;
  const lapTimes = (
    <Panel title="Lap times" aside={rivalryLegend(car, rival)} paint={(region) => paintLapTimes(region, car, rival)} />
  );
  if (rows < towerRows(scene) + 10)
    return (
      <Row>
        {stints}
        <Column size={Math.max(36, Math.floor(columns * 0.4))}>
          <PitWindow scene={scene} size={8} />
          <Positions scene={scene} />
          {lapTimes}
        </Column>
      </Row>
    );
  return (
    <Column>
      <Row size={Math.max(18, towerRows(scene))}>
        {stints}
        <Column size={Math.max(36, Math.floor(columns * 0.3))}>
          <PitWindow scene={scene} size={12} />
          <LapHistory scene={scene} />
        </Column>
      </Row>
      <Row>
        <Positions scene={scene} grow={1.4} />
        <Column>
          {lapTimes}
          {rows >= 45 && (
            <Panel
              title="Gap to the leader"
              aside={rivalryLegend(car, rival)}
              paint={(region) => paintGaps(region, car, rival)}
            />
          )}
        </Column>
      </Row>
    </Column>
  );
}

export const STRATEGY: Screen = { title: 'Strategy', View };
