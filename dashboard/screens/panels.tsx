// The panels that several screens share, each with its heading.
import type { ReactNode } from 'react';
import { wrap } from '../../sim/math/scalar.ts';
import { formatKilometres, speedIn } from '../../sim/protocol/format.ts';
import { isWithin } from '../../sim/track/place.ts';
import { cardTitle, paintCarCard } from '../panels/car-card.ts';
import { paintCloseView } from '../panels/close-view.ts';
import { paintLog } from '../panels/event-log.ts';
import { paintLapHistory } from '../panels/lap-history.ts';
import { driverMark, FAINT, LABEL, STRONG } from '../panels/marks.ts';
import { paintPitWindow } from '../panels/pit-window.ts';
import { paintPositions } from '../panels/race-charts.ts';
import { paintTable } from '../panels/table.ts';
import { towerColumns } from '../panels/tower-columns.ts';
import { paintTraces, rivalOf, tracesLegend } from '../panels/traces.ts';
import { paintMap } from '../panels/track-map.ts';
import type { Scene } from '../race/desk.ts';
import { Pane, Panel, paintPanel, type Share } from '../terminal/pane.tsx';

interface Props extends Share {
  readonly scene: Scene;
}

/** Rows that show the whole field under a heading. */
export const towerRows = ({ view }: Scene): number => view.cars.length + 1;

export function Tower({ scene: { view, car, desk }, ...share }: Props): ReactNode {
  const table = { columns: towerColumns(view, desk.relative ? car : undefined), rows: view.order, chosen: car };
  return <Pane {...share} paint={(region) => paintTable(region, table)} />;
}

export const TrackMap = ({ scene: { view, car }, ...share }: Props): ReactNode => (
  <Panel
    {...share}
    title="Circuit"
    aside={[[`${view.setup.circuit.name} ${formatKilometres(view.track.length)}`, FAINT]]}
    paint={(region) => paintMap(region, view, car)}
  />
);

export function CloseView({ scene: { view, car }, ...share }: Props): ReactNode {
  const corner = view.track.corners.find((each) => isWithin(each, wrap(car.distance, view.track.length)));
  return (
    <Pane
      {...share}
      paint={(region) => {
        paintPanel(region, 'Above', [
          [corner && region.width > 44 ? `${corner.name}  ` : '', LABEL],
          ...driverMark(car),
          [speedIn('km/h', car.speed).toFixed(0).padStart(4), STRONG],
          [' km/h', LABEL],
        ]);
        paintCloseView(region.part(0, 1), view, car);
      }}
    />
  );
}

export const CarCard = ({ scene: { view, car }, ...share }: Props): ReactNode => (
  <Panel {...share} title="Car" aside={cardTitle(car)} paint={(region) => paintCarCard(region, view, car)} />
);

export const Log = ({ scene, ...share }: Props): ReactNode => (
  <Panel {...share} title="Events" paint={(region) => paintLog(region, scene.view)} />
);

export const Traces = ({ scene, ...share }: Props): ReactNode => (
  <Panel {...share} title="Traces" aside={tracesLegend(scene)} paint={(region) => paintTraces(region, scene)} />
);

export const LapHistory = ({ scene: { view, car, desk }, ...share }: Props): ReactNode => (
  <Pane {...share} paint={(region) => paintLapHistory(region, view, car, desk.lap)} />
);

export function Positions({ scene, ...share }: Props): ReactNode {
  const { view, car } = scene;
  return <Panel {...share} title="Positions" paint={(region) => paintPositions(region, view, car, rivalOf(scene))} />;
}

export const PitWindow = ({ scene, ...share }: Props): ReactNode => (
  <Panel
    {...share}
    title="Pit window"
    aside={driverMark(scene.car)}
    paint={(region) => paintPitWindow(region, scene, scene.desk.repairSeconds)}
  />
);
