// The lap's time so far, its sectors, and how it compares with the best.
import { formatDelta, formatTime } from '../../sim/protocol/format.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import type { GhostNow } from '../career/trial-ghost.ts';
import { label } from '../ui/buttons.ts';
import { el, setAttribute, setShown, setText } from '../ui/dom.ts';
import { LapDelta } from './lap-delta.ts';
import './lap-clock.css';

/** A finished lap stays on the clock this long, s. */
const HOLD = 3;
const NO_TIME = '–:––.–––';

function sectorGrade(view: RaceView, car: CarView, sector: number, seconds: number | undefined): string {
  if (seconds === undefined) return 'to-come';
  if (seconds <= (view.bestSectors[sector] ?? seconds)) return 'overall-best';
  return seconds <= (car.bestSectors[sector] ?? seconds) ? 'own-best' : 'slower';
}

/** Whether the timed lap under way has been struck out. */
const isVoid = ({ events }: RaceView, { entrant, lapStart }: CarView): boolean =>
  events.some((event) => event.type === 'lap-void' && event.car === entrant.id && event.time >= (lapStart ?? 0));

export class LapClock {
  private readonly time = el('b', 'figure');
  private readonly deltaText = el('b', 'delta');
  private readonly sectors = [0, 1, 2].map(() => el('i'));
  private readonly best = el('b');
  private readonly last = el('b');
  private readonly targetName = label();
  private readonly targetTime = el('b');
  private readonly target = el('div', 'target', this.targetName, this.targetTime);
  private delta = new LapDelta();
  private timed: number | undefined;
  readonly element = el(
    'section',
    'panel clock',
    el('div', '', this.time, this.deltaText),
    el('div', 'sectors', ...this.sectors),
    el('div', 'laps', label('Best', this.best), label('Last', this.last)),
    this.target,
  );

  update(view: RaceView, car: CarView, ghost: GhostNow | undefined): void {
    if (this.timed !== car.index) this.delta = new LapDelta();
    this.timed = car.index;
    const lastLap = car.laps.at(-1);
    const running = car.lapStart === null || car.status === 'retired' ? 0 : view.time - car.lapStart;
    const held = running < HOLD || car.status === 'finished' ? lastLap : undefined;
    const delta = ghost ? ghost.delta : this.delta.update(view, car);
    setShown(this.target, ghost !== undefined);
    if (ghost) {
      setText(this.targetName, `To beat: ${ghost.name}`);
      setText(this.targetTime, formatTime(ghost.seconds));
    }
    setText(this.time, formatTime(held?.seconds ?? running));
    this.time.classList.toggle('held', held !== undefined);
    this.time.classList.toggle('void', view.setup.session !== 'race' && (held ? !held.valid : isVoid(view, car)));
    setShown(this.deltaText, delta !== null && !held);
    setText(this.deltaText, formatDelta(delta ?? 0, Math.abs(delta ?? 0) < 10 ? 2 : 0));
    this.deltaText.classList.toggle('behind', (delta ?? 0) > 0);
    this.sectors.forEach((pip, sector) => {
      const seconds = (held ?? car).sectors.at(sector);
      setText(pip, seconds?.toFixed(1) ?? `S${sector + 1}`);
      setAttribute(pip, 'data-grade', sectorGrade(view, car, sector, seconds));
    });
    setText(this.best, car.bestLap === null ? NO_TIME : formatTime(car.bestLap));
    setText(this.last, lastLap ? formatTime(lastLap.seconds) : NO_TIME);
    this.last.classList.toggle('void', view.setup.session !== 'race' && lastLap?.valid === false);
  }
}
