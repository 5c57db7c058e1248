// The built dashboard in a real terminal, against a real server.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import stringWidth from 'string-width';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { classify } from '../../sim/race/classification.ts';
import { tmuxPath } from '../support/needs.ts';
import { raceOf, robot } from '../support/races.ts';
import { replayOf } from '../support/recorded-race.ts';
import { keepDriving, scratchFolder, startServer, until } from '../support/server.ts';
import { DASH, openDashboard } from '../support/terminal.ts';

const tmux = tmuxPath();
const folder = scratchFolder();
const replay = join(folder, 'race.attrition');
const race = raceOf({
  laps: 2,
  people: [robot('wide', {}, { name: '山田 太郎 🏁', timingName: '山田🏁', code: 'YAM' })],
});
writeFileSync(replay, replayOf(race));
let server;

beforeAll(async () => void (server = await startServer()));
afterAll(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

function open(args, options) {
  const terminal = openDashboard(tmux, args, options);
  onTestFinished(terminal.close);
  return terminal;
}

async function drive(on, name, settings) {
  const driver = on.seat({ create: { player: { name, color: '#ffb21e' }, settings } });
  onTestFinished(keepDriving(driver));
  onTestFinished(() => driver.leave());
  await until(() => driver.room);
  return driver;
}

const towerOf = (screen) => [...screen.matchAll(/^ *\d+ +(?:[▲▼]\d+|·) +▌(\w+)/gm)].map((row) => row[1]);

describe.skipIf(!tmux)('in a terminal', () => {
  test.each([
    [80, 24, [/ENGINE.*TIRES.*CHASSIS/]],
    [120, 40, [/Lindqvist/, /CHASSIS.*fix.*lost/, /CIRCUIT.*EVENTS/]],
    [200, 60, [/Saga Lindqvist/, /KM\/H.*CIRCUIT/, /TRACES.*ABOVE/, /PIT WINDOW.*EVENTS/]],
  ])('at %ix%i every screen shows the race, and fills the terminal', async (columns, rows, extras) => {
    const terminal = open([server.url, '--replay', replay], { columns, rows });
    await terminal.until(/REPLAY/);
    terminal.press('$');
    const screen = await terminal.until(/FINISH +END[\s\S]* wins/);

    expect(towerOf(screen)).toEqual(classify(race).map(({ code }) => code));
    for (const extra of extras) expect(screen).toMatch(extra);
    expect(screen.split('\n')[rows - 1]).toMatch(/\? help$/);
    const ends = screen
      .split('\n')
      .slice(2, 22)
      .flatMap(
        (row) =>
          /^.*?\d\d\.\d{3}[ •◆] +(?:0:)?\d\d\.\d{3}/.exec(
            row.replace(/[+-]\d+\.\d+/g, (gap) => ' '.repeat(gap.length)),
          ) ?? [],
      );
    expect(new Set(ends.map((start) => stringWidth(start))).size).toBe(1);

    for (const [key, shows] of [
      ['2', /CIRCUIT.*ABOVE[\s\S]*[⠁-⣿]/],
      ['3', /GUARD[\s\S]*TRACES[\s\S]*THROTTLE[\s\S]*BRAKE[\s\S]*DELTA/],
      ['4', /STINTS.*PIT WINDOW[\s\S]*WON[\s\S]*POSITIONS/],
      ['5', /control.*passes[\s\S]*takes the flag/],
      ['?', /KEYS[\s\S]*follow a car[\s\S]*personal best/],
    ]) {
      terminal.press(key);
      await terminal.until(shows);
    }
  });

  test('after a resize it shows just what it would have shown at that size', async () => {
    const terminal = open([server.url, '--replay', replay]);
    await terminal.until(/REPLAY/);
    terminal.press('$');
    const small = await terminal.until(/FINISH +END[\s\S]* wins/);

    terminal.resize(200, 60);
    await terminal.until(/TRACES.*ABOVE[\s\S]*q quit/);
    terminal.resize(30, 8);
    await terminal.until((screen) => !screen.includes('TRACES') && screen.includes('LEADER'));
    terminal.resize(80, 24);
    await terminal.until((screen) => screen === small);
  });

  test.each([
    ['q', 0],
    ['C-c', 0],
    ['SIGTERM', 143],
  ])('%s puts the terminal back', async (how, code) => {
    const terminal = open([server.url], { env: { NO_COLOR: 1 } });
    await terminal.until(/LIVE/);
    expect(terminal.ask('#{alternate_on}#{cursor_flag}')).toBe('10');
    expect(terminal.capture()).not.toMatch(/\[(\d+;)*[349]\d[;m](?<![34]9[;m])/);

    if (how === 'SIGTERM') process.kill(Number(spawnSync('pgrep', ['-P', terminal.ask('#{pane_pid}')]).stdout), how);
    else terminal.press(how);
    expect((await terminal.until(/icanon/)).trim()).toBe(`exit ${code}\nicanon`);
    expect(terminal.ask('#{alternate_on}#{cursor_flag}#{wrap_flag}')).toBe('011');
  });

  test('it waits for a server, moves from the house race to a person, and comes back after a restart', async () => {
    const first = await startServer();
    const { url } = first;
    const port = Number(new URL(url).port);
    await first.stop();
    const terminal = open([url], { columns: 120, rows: 40 });
    await terminal.until(/Waiting for a server/);

    const second = await startServer({ port });
    await terminal.until(/house.*LIVE/);
    const driver = await drive(second, 'Kim Eriksen');
    await terminal.until(new RegExp(`${driver.room.code}[\\s\\S]*CAR .*Kim Eriksen`));
    await second.stop();
    await terminal.until(/Reconnecting|ended|stopp|restart/);

    onTestFinished((await startServer({ port })).stop);
    await terminal.until(/house.*LIVE/);
  });

  test('a live race pauses, runs delayed and goes live again', async () => {
    const terminal = open([server.url, '--race', 'house']);
    await terminal.until(/LIVE/);
    terminal.press('Space');
    await terminal.until(/PAUSED -[1-9]/);
    terminal.press('Space', 'h');
    await terminal.until(/DELAY -[1-9]/);
    terminal.press('$');
    await terminal.until(/LIVE/);
  });

  test('the picker lists races, opens a pasted link to a private one, and says when a code is wrong', async () => {
    const driver = await drive(server, 'Una Listed', { listed: false });
    const terminal = open([server.url, '--race', 'house'], { columns: 120, rows: 40 });
    await terminal.until(/LIVE/);
    terminal.press('o');
    expect(await terminal.until(/house.*AI only/)).not.toContain(driver.room.code);

    terminal.type('/NOPE\r');
    await terminal.until(/RACES[\s\S]*No race/);
    terminal.type(driver.room.watchUrl);
    await terminal.until(/CAR .*Una Listed/);
    terminal.press('o');
    await terminal.until(new RegExp(`RACES[\\s\\S]*${driver.room.code}`));
  });

  test('an engineer calls a stop and sends a message, and sees the driver accept', async () => {
    const driver = await drive(server, 'Kim');
    const terminal = open([server.url, '--engineer', driver.room.you.engineerCode]);
    await terminal.until(/GREEN[\s\S]*to Kim/);

    terminal.type('c++b');
    await terminal.until(/SENT +Box this lap, \w+, 2 s of repairs/);
    await until(() => driver.room.you.radio?.call.repairSeconds === 2);
    expect(await driver.send({ type: 'accept' })).toBeNull();
    await terminal.until(/ACCEPTED/);

    terminal.type('mquick? 速い\r');
    await until(() => driver.room.you.radio.call.text === 'quick? 速い');
  });
});

describe('in a pipe', () => {
  async function run(...args) {
    const child = spawn(process.execPath, [DASH, ...args]);
    const output = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr']) child[stream].on('data', (chunk) => (output[stream] += chunk));
    const [status] = await once(child, 'close');
    return { status, ...output };
  }

  test('it prints a snapshot a line, and ends quietly when the reader does', async () => {
    const child = spawn(process.execPath, [DASH, `${server.url}/watch/house`]);
    let complaints = '';
    child.stderr.on('data', (chunk) => (complaints += chunk));
    const [line] = await once(createInterface(child.stdout), 'line');
    child.stdout.destroy();

    expect(JSON.parse(line).cars.map(({ rank }) => rank)).toEqual(Array.from({ length: 20 }, (_, place) => place + 1));
    expect([(await once(child, 'close'))[0], complaints]).toEqual([0, '']);
  });

  test('a replay runs to its result, and passes on no escape sequence from a name', async () => {
    const rigged = join(folder, 'rigged.attrition');
    writeFileSync(rigged, readFileSync(replay, 'utf8').replaceAll('山田 太郎', '\\u001b[2J\\u009b31m'));
    const { stdout, status } = await run('--replay', rigged, '--json', '--rate', '0.2');

    expect([status, JSON.parse(stdout.trim().split('\n').at(-1)).raceControl.winner.id]).toEqual([
      0,
      classify(race)[0].id,
    ]);
    expect(stdout).not.toMatch(/(?!\n)\p{Cc}/u);
  });

  test('a wrong address, code or file gets one clear line and a failing exit', async () => {
    const other = createServer((_, response) => response.end('<html>')).listen(0, '127.0.0.1');
    onTestFinished(() => void other.close());
    await once(other, 'listening');
    for (const [args, says] of [
      [['not a url'], /is not an address/],
      [[`http://127.0.0.1:${other.address().port}`], /does not answer as an Attrition server/],
      [[server.url, '--race', 'NOPE'], /No race/],
      [[server.url, '--engineer', 'NOPE'], /No driver has that engineer code/],
      [[`${server.url}/watch?replay=nope`], /no such replay/],
      [['--replay', join(folder, 'missing')], /missing: no such file/],
      [['--replay', DASH], /not an Attrition replay/],
    ]) {
      const { status, stdout, stderr } = await run(...args);
      expect([status, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringMatching(says)]]);
    }
  });
});
