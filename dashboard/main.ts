#!/usr/bin/env node
import { basename } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { InputError } from '../sim/input-error.ts';
import { HOME, readAddress, watchLink } from './feed/address.ts';
import { LiveSource } from './feed/live-source.ts';
import { isReplayLink, openReplay } from './feed/replay-source.ts';
import { printLive, printRecorded } from './json-lines.ts';
import { showOnScreen } from './on-screen.tsx';
import { type Entry, entryFor } from './picker.ts';
import { PitWall } from './pit-wall.tsx';
import { RaceChannel } from './race/race-channel.tsx';
import { printable } from './terminal/glyphs.ts';
import { Terminal } from './terminal/terminal.ts';
import { THEMES, type ThemeName } from './terminal/theme.ts';

interface Options {
  readonly race?: string;
  readonly replay?: string;
  readonly engineer?: string;
  readonly json?: boolean;
  readonly rate: number;
  readonly theme: ThemeName;
}

function rateOf(text: string): number {
  if (Number(text) >= 0.1 && Number(text) <= 20) return Number(text);
  throw new InvalidArgumentError('It must be a number from 0.1 to 20.');
}

function liveEntry(link: URL, { race, engineer }: Options): Entry {
  if (engineer === undefined) return entryFor(race === undefined ? link : readCode(race, link.origin));
  const open = (): RaceChannel =>
    new RaceChannel(new LiveSource(link.origin, { engineer: engineer.trim() }), 'Race engineer', true);
  return { key: 'engineer', title: '', open };
}

const readCode = (race: string, origin: string): URL =>
  race.includes('/') ? readAddress(race) : watchLink(origin, race.trim());

async function run(address: string | undefined, options: Options): Promise<void> {
  const { rate, replay: file } = options;
  const link = readAddress(address ?? HOME);
  const replay = file !== undefined || isReplayLink(link) ? await openReplay(file ?? link) : null;
  const name = basename(file ?? 'Replay');
  const entry = replay
    ? { key: 'replay', title: name, open: () => new RaceChannel(replay, name) }
    : liveEntry(link, options);
  if (!options.json && process.stdout.isTTY) {
    const terminal = new Terminal(process.stdout, options.theme);
    return showOnScreen(new PitWall(terminal, link.origin, entry), terminal, rate);
  }
  if (!replay) return printLive(entry.open(), rate);
  if (replay.notice) console.error(replay.notice);
  return printRecorded(replay.playback.timeline, rate);
}

// A reader that has had enough, such as `head`, is no fault.
process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => process.exit(code === 'EPIPE' ? 0 : 1));

try {
  await new Command('attrition-dash')
    .description('Follow an Attrition race in the terminal. Press ? there for the keys.')
    .version(manifest.version)
    .argument('[url]', `a server, or a watch, replay or garage link (default: ${HOME})`)
    .option('--race <code>', 'the race to watch (default: the newest with a person in it, or else "house")')
    .addOption(new Option('--replay <file>', 'play a recorded race').conflicts(['race', 'engineer']))
    .addOption(
      new Option('--engineer <code>', "be a driver's race engineer, with their private code").conflicts('race'),
    )
    .option('--json', 'print one snapshot a line, as happens whenever the output is not a terminal')
    .option('--rate <n>', 'updates a second', rateOf, 10)
    .addOption(
      new Option('--theme <name>', 'colours').choices(Object.keys(THEMES)).default('dark').env('ATTRITION_THEME'),
    )
    .action(run)
    .parseAsync();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(printable(error.message));
  process.exitCode = 1;
}
// Sockets and timers would keep it alive. The empty write waits for all that went before it.
process.stdout.write('', () => process.exit());
