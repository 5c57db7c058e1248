// The parts run under way, or else what is on the job board.
import type { Guidance } from '../../sim/garage/guidance.ts';
import type { Job } from '../../sim/garage/jobs.ts';
import { type PartsRun, payoutAt } from '../../sim/garage/parts-run.ts';
import { formatKilometres, formatTime, points } from '../../sim/protocol/format.ts';
import { ACCENT, FAINT, LABEL, paintMeter, STRONG } from '../panels/marks.ts';
import type { Region } from '../terminal/region.ts';

export function paintRun(region: Region, run: PartsRun, guidance: Guidance | null, tick: number): void {
  const { job, start, reached, intact } = run;
  const { seconds, pay, bonus } = payoutAt(run, tick);
  const [whole, gone] = start ? job.times[start.carClass] : [1, 1];
  const tone = seconds > whole ? 'low' : 'healthy';
  region.text(0, 0, job.cargo, STRONG);
  if (intact < 1) region.right(0, [` ${100 - points(intact)}% broken`, { fg: 'low' }]);
  region.spans(
    0,
    1,
    start
      ? [
          [formatTime(seconds, 1), STRONG],
          [` of ${formatTime(gone, 0)}`, FAINT],
        ]
      : [['Not out yet', FAINT]],
  );
  region.right(
    1,
    ['pay ', LABEL],
    [`${points(pay)}`, STRONG],
    [' bonus ', LABEL],
    [`+${points(bonus)}`, { fg: tone, bold: true }],
  );
  paintMeter(region.row(2), Math.max(0, 1 - seconds / gone), tone);
  for (const [n, { name }] of job.stops.entries()) {
    const mark = n < reached ? '•' : n === reached ? '→' : ' ';
    region.text(0, 3 + n, `${mark} ${name}`, n < reached ? { fg: 'healthy' } : n === reached ? ACCENT : LABEL);
    if (n === reached && guidance) region.right(3 + n, [`${Math.round(guidance.toStop / 10) * 10} m`]);
  }
}

export function paintBoard(region: Region, board: readonly Job[]): void {
  for (const [y, { cargo, length, pay, bonus }] of board.entries()) {
    const end = region.right(
      y,
      [` ${formatKilometres(length, 1)} `, FAINT],
      [`${points(pay)}`, STRONG],
      [` +${points(bonus)}`.padEnd(4), { fg: 'healthy' }],
    );
    region.part(0, y, end).text(0, 0, cargo);
  }
}
