// Each screen of the dashboard at 120x40, playing the last minutes of a replay.
import { tmuxPath } from '../../support/needs.ts';
import { atMost, measured } from '../figure.ts';
import { meteredDashboard } from '../metered-dashboard.ts';
import { timed } from '../timed.ts';

const SCREENS = { track: /CIRCUIT/, car: /LAP {2}\w+ TIME/, strategy: /STINTS/, events: /all cars/, race: /\+\/-/ };
const KEYS = { race: 1, track: 2, car: 3, strategy: 4, events: 5 };

export async function* screens({ replay }) {
  const tmux = tmuxPath();
  if (!tmux) return;
  const terminal = meteredDashboard(tmux, ['--replay', replay], { columns: 120, rows: 40 });
  const after = (keys, shown) =>
    timed(() => {
      terminal.press(...keys);
      return terminal.until(shown);
    });
  try {
    yield measured('dashboard: opening a replay', await timed(() => terminal.until(SCREENS.race)), 'ms');
    yield measured('dashboard: going to its end', await after(['$'], /FINISH/), 'ms');
    await after(Array(5).fill('H'), (screen) => !screen.includes('FINISH'));
    for (const [name, shown] of Object.entries(SCREENS)) {
      yield measured(`dashboard: showing ${name}`, await after([KEYS[name]], shown), 'ms');
      yield atMost(`dashboard: CPU on ${name}`, await terminal.cpu(), '% of a core', 10);
    }
  } finally {
    terminal.close();
  }
}
