// The list of a server's races, and of whatever else has been opened.
import { InputError } from '../sim/input-error.ts';
import { clamp } from '../sim/math/scalar.ts';
import type { RaceListing } from '../sim/protocol/room.ts';
import type { Channel } from './channel.ts';
import { readAddress, watchLink } from './feed/address.ts';
import { listRaces } from './feed/race-list.ts';
import { paintHints } from './panels/hints.ts';
import { FAINT, LABEL, STRONG } from './panels/marks.ts';
import { type Column, paintTable } from './panels/table.ts';
import { paintField } from './terminal/field.ts';
import { stepOf, typed } from './terminal/keys.ts';
import { paintPanel } from './terminal/pane.tsx';
import type { Region } from './terminal/region.ts';
import { badge, type Style } from './terminal/theme.ts';
import { tuneIn } from './tune-in.ts';

/** Something that can be opened, and opened again. */
export interface Entry {
  /** The same for two entries that lead to the same place. */
  readonly key: string;
  title: string;
  readonly race?: RaceListing;
  open(): Channel;
}

export const entryFor = (link: URL, title = link.pathname): Entry => ({
  key: link.href,
  title,
  open: () => tuneIn(link),
});

const REFRESH_MS = 2000;
const LONGEST_LINK = 500;

function about(
  title: string,
  width: number,
  priority: number,
  of: (race: RaceListing) => string,
  style: Style = LABEL,
): Column<Entry> {
  return {
    titles: [title],
    align: 'left',
    widths: [[width, priority]],
    stretches: title === 'DRIVERS',
    paint: (cell, { race }) => race && cell.text(0, 0, of(race), style),
  };
}

const COLUMNS: readonly Column<Entry>[] = [
  {
    titles: [' RACE'],
    align: 'left',
    widths: [
      [30, 0],
      [44, 6],
    ],
    stretches: true,
    paint: (cell, { title }) => cell.text(1, 0, title, STRONG),
  },
  about('CLASS', 7, 3, ({ carClass }) => carClass),
  about('STATE', 11, 1, ({ stage, hold, lap, laps }) => (stage === 'racing' ? (hold ?? `lap ${lap}/${laps}`) : stage)),
  about('CARS', 4, 4, ({ cars }) => `${cars}`),
  about('WATCHING', 8, 5, ({ viewers }) => `${viewers}`),
  about('DRIVERS', 14, 2, ({ drivers }) => drivers.join(', ') || 'AI only', {}),
];

export class Picker {
  /** A link being typed or pasted. */
  draft: string | null = null;
  problem: string | null = null;
  private races: readonly RaceListing[] | null = [];
  private askedAt = -Infinity;
  private chosen = '';

  constructor(
    private readonly origin: string,
    /** Opened earlier, such as a private race, which no server lists. */
    private readonly known: readonly Entry[],
  ) {}

  private get entries(): Entry[] {
    const listed = (this.races ?? []).map((race) => ({
      ...entryFor(watchLink(this.origin, race.code), `${race.code}, ${race.circuit}`),
      race,
    }));
    const all = [...listed, entryFor(new URL(this.origin), 'Follow the newest race'), ...this.known];
    return all.filter(({ key }, place) => all.findIndex((entry) => entry.key === key) === place);
  }

  refresh(now: number): void {
    if (now - this.askedAt < REFRESH_MS) return;
    this.askedAt = now;
    void listRaces(this.origin)
      .catch(() => null)
      .then((races) => (this.races = races));
  }

  /** Returns what was picked, if this press picks something. */
  press(press: string): Entry | undefined {
    this.problem = null;
    if (this.draft !== null) return this.type(this.draft, press);
    const { entries } = this;
    const place = Math.max(
      0,
      entries.findIndex(({ key }) => key === this.chosen),
    );
    this.chosen = entries[clamp(place + (stepOf(press) ?? 0), 0, entries.length - 1)].key;
    if (press === '/') this.draft = '';
    return press === 'enter' ? entries[place] : undefined;
  }

  paint(region: Region): void {
    const { entries } = this;
    const { height } = region;
    paintPanel(region, 'Races', [[this.races ? this.origin : `${this.origin} is not answering`, FAINT]]);
    const chosen = entries.find(({ key }) => key === this.chosen) ?? entries[0];
    paintTable(region.part(0, 1, region.width, height - 3), { columns: COLUMNS, rows: entries, chosen });
    const line = region.part(1, height - 2, region.width - 2, 1);
    if (this.problem) line.text(0, 0, ` ${this.problem} `, badge('lost'));
    else if (this.draft !== null) paintField(line, this.draft, 'a watch link, an invitation, a server or a code');
    paintHints(region.row(height - 1).fill({ bg: 'page' }), [
      ['↑↓', 'choose'],
      ['enter', 'open'],
      ['/', 'type or paste a link'],
      ['esc', 'back'],
    ]);
  }

  private type(draft: string, press: string): Entry | undefined {
    this.draft = press === 'enter' || press === 'escape' ? null : typed(draft, press, LONGEST_LINK);
    if (press !== 'enter' || !draft.trim()) return undefined;
    try {
      return entryFor(readAddress(draft, this.origin));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problem = error.message;
      return undefined;
    }
  }
}
