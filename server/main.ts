// The `attrition` command. Each subcommand loads only its own code.
import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { InputError } from '../sim/input-error.ts';
import { DIFFICULTIES, MOST_CARS, MOST_LAPS } from '../sim/race/setup.ts';
import { CAR_CLASSES } from '../sim/tuning/classes.ts';
import { USUAL_PORT, USUAL_REPLAY_BUDGET, USUAL_URL } from './defaults.ts';
import { DEFAULT_MAX_PER_ADDRESS } from './front/limits.ts';

const whole = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
};

const oneOf = (choices: readonly string[]) => (text: string) => {
  if (choices.includes(text.toLowerCase())) return text.toLowerCase();
  throw new InvalidArgumentError(`It must be one of ${choices.join(', ')}.`);
};

function origin(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError('It must look like https://race.example.com, with no path.');
}

/** An unset shell variable must not open the server to everybody. */
function host(text: string): string {
  if (text.trim()) return text;
  throw new InvalidArgumentError('It must not be empty.');
}

const program = new Command('attrition').description(manifest.description).version(manifest.version);

/** A subcommand that listens, with the options of `FrontOptions`. */
const listening = (command: Command): Command =>
  command
    .option('--port <number>', 'the port to listen on; 0 picks a free one', whole(0, 65535), USUAL_PORT)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets others in', host, '127.0.0.1')
    .option('--public-url <url>', 'the address at which others reach this server, for share links', origin)
    .option('--trust-proxy', "take each client's address from the proxy's X-Forwarded-For")
    .option(
      '--allow-origin <origin>',
      'let pages of this site watch races; repeatable',
      (text, others: string[] = []) => [...others, origin(text)],
    )
    .option(
      '--max-per-address <number>',
      'connections, and rooms, for one address',
      whole(1, 1e6),
      DEFAULT_MAX_PER_ADDRESS,
    );

/** The variable keeps a password out of the list of processes. */
const redis = (description: string): Option => new Option('--redis <url>', description).env('ATTRITION_REDIS');

listening(program.command('serve', { isDefault: true }))
  .description('serve the game (the default)')
  .option('--data <dir>', "where careers and replays are kept (default: the platform's data directory)")
  .option('--track <seed|name|file>', 'the circuit of quick races (default: a fresh one each time)')
  .option(
    '--replay-budget <MB>',
    `the disk space for replays, of which half may be kept (default: ${USUAL_REPLAY_BUDGET})`,
    whole(1, 1e7),
  )
  .addOption(redis('publish races to relays through this Redis'))
  .allowExcessArguments()
  .action(async (options, { args: [stray] }: Command) => {
    if (stray !== undefined) throw new InputError(`There is no command "${stray}". Try attrition --help.`);
    await (await import('./commands/serve.ts')).serve(options);
  });

listening(program.command('relay'))
  .description('show the races of other servers to more spectators and dashboards')
  .addOption(redis('the Redis that they publish to').makeOptionMandatory())
  .action(async (options) => (await import('./commands/relay.ts')).relay(options));

program
  .command('simulate')
  .description('run a full-damage AI race as fast as it will go, and print the result')
  .option('--track <seed|name|file>', "the circuit (default: the race's seed)")
  .option('--seed <number>', 'shuffles the grid and decides the race (default: a fresh one)', whole(0, 0xffff_ffff))
  .option('--cars <number>', 'the size of the field (default: 20, or the whole roster)', whole(1, MOST_CARS))
  .option('--laps <number>', 'the length of the race', whole(1, MOST_LAPS), 3)
  .option('--class <name>', CAR_CLASSES.join(', '), oneOf(CAR_CLASSES), 'gt')
  .option('--difficulty <level>', DIFFICULTIES.join(', '), oneOf(DIFFICULTIES), 'pro')
  .option('--roster <file>', 'drivers from a JSON or CSV file')
  .option('--json', 'print the classification and the events as JSON')
  .option('--telemetry <file>', 'write every car 20 times a second, as CSV')
  .option('--record <file>', 'write a replay')
  .action(async (options) => (await import('./commands/simulate.ts')).simulate(options));

program
  .command('track')
  .description('check a circuit, and write it as raced')
  .argument('[seed|name|file]', 'a seed, a named circuit, or a CSV or GeoJSON file (default: a fresh seed)')
  .option('--json', 'print its facts as JSON')
  .option('--csv <file>', 'write its centre line and widths')
  .option('--svg <file>', 'write a map')
  .option('--line <file>', 'write its racing line')
  .option('--margin <metres>', 'the distance from that line to the edges')
  .action(async (source, options) => (await import('./commands/track.ts')).track(source, options));

program
  .command('export')
  .description("write a replay's laps or telemetry as CSV; with neither option, print the laps")
  .argument('<replay>', 'a recorded race')
  .option('--laps <file>', 'write a row for each car and lap')
  .option('--telemetry <file>', 'write a row for each car, 20 times a second')
  .action(async (replay, options) => (await import('./commands/export.ts')).exportReplay(replay, options));

program
  .command('profiles')
  .description("list players' careers, or make a sign-in link for one")
  .argument('[id|name]', 'the profile to make a link for')
  .option('--data <dir>', "the server's data directory (default: the platform's)")
  .option('--public-url <url>', `the server's address, for the link (default: ${USUAL_URL})`, origin)
  .option('--json', 'print JSON')
  .action(async (wanted, options) => (await import('./commands/profiles.ts')).profiles(wanted, options));

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

program.parseAsync().catch((error) => {
  if (!(error instanceof InputError)) throw error;
  console.error(`attrition: ${error.message}`);
  process.exit(1);
});
