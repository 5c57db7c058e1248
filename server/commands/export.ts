// `attrition export`: a replay's laps and telemetry as CSV.
import { MOST_REPLAY_BYTES, readReplay } from '../../sim/protocol/replay.ts';
import type { Timeline } from '../../sim/protocol/timeline.ts';
import { createTextFile, readStart, refuseOverwrites, saveText } from '../files/load.ts';
import { lapsCsv } from '../laps-csv.ts';
import { showProgress } from '../progress.ts';
import { TELEMETRY_HEADER, telemetryRows } from '../telemetry-csv.ts';

interface ExportOptions {
  readonly laps?: string;
  readonly telemetry?: string;
}

function saveTelemetry(path: string, timeline: Timeline): void {
  const file = createTextFile(path);
  const rows = telemetryRows(timeline.setup.entrants);
  const progress = showProgress('Exporting');
  file.write(TELEMETRY_HEADER);
  for (const frame of timeline.frames()) {
    file.write(rows(frame));
    progress.update(frame.tick / timeline.lastTick);
    if (frame.phase === 'finished') break;
  }
  progress.done();
  file.close();
}

/** With no file named, it prints the laps. */
export async function exportReplay(path: string, { laps, telemetry }: ExportOptions): Promise<void> {
  refuseOverwrites([path], [laps, telemetry]);
  const { timeline, cutOff } = readReplay(String(await readStart(path, MOST_REPLAY_BYTES)), path);
  if (cutOff) console.error(cutOff);
  if (laps !== undefined) saveText(laps, lapsCsv(timeline));
  if (telemetry !== undefined) saveTelemetry(telemetry, timeline);
  if (laps === undefined && telemetry === undefined) process.stdout.write(lapsCsv(timeline));
}
