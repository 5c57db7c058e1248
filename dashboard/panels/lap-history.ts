import { formatDelta, formatTime } from '../../sim/protocol/format.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import type { LapRecord } from '../../sim/race/events.ts';
import type { Region } from '../terminal/region.ts';
import { codeOf, compoundMark, FAINT, LABEL, timeMark } from './marks.ts';
import { type Column, paintTable } from './table.ts';

/** One car's laps, newest first. */
export function paintLapHistory(region: Region, view: RaceView, car: CarView, chosen?: number | null): void {
  const columns: Column<LapRecord>[] = [
    { titles: ['LAP'], widths: [[4, 0]], paint: (cell, { lap }) => cell.right(0, [`${lap}`, LABEL]) },
    {
      titles: [`${codeOf(car)} TIME `],
      widths: [[9, 0]],
      paint(cell, { seconds, valid }) {
        const text = formatTime(seconds);
        cell.right(0, valid ? timeMark(text, seconds, car.bestLap, view.fastestLap?.seconds) : [`${text}×`, FAINT]);
      },
    },
    ...[0, 1, 2].map(
      (sector): Column<LapRecord> => ({
        titles: [`S${sector + 1} `],
        widths: [[7, 3]],
        paint(cell, { sectors: { [sector]: seconds } }) {
          if (seconds)
            cell.right(0, timeMark(seconds.toFixed(3), seconds, car.bestSectors[sector], view.bestSectors[sector]));
        },
      }),
    ),
    {
      titles: ['SET'],
      align: 'left',
      widths: [[3, 1]],
      paint: (cell, lap) => cell.spans(0, 0, [compoundMark(lap.compound), [`${lap.stintLaps}`.padStart(2), LABEL]]),
    },
    { titles: ['P '], widths: [[3, 2]], paint: (cell, { rank }) => cell.right(0, [`${rank} `]) },
    { titles: ['GAP '], widths: [[8, 4]], paint: (cell, { gap }) => cell.right(0, [`${formatDelta(gap, 1)} `, LABEL]) },
  ];
  paintTable(region, { columns, rows: car.laps.toReversed(), chosen: car.laps[(chosen ?? 0) - 1] });
  if (car.laps.length === 0) region.part(0, 1).note('No lap completed yet');
}
