import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PLACES } from '../../sim/garage/premises.ts';
import { apart, bodyOf, gapTo } from '../../sim/garage/shape.ts';
import { launchBrowser, openPage } from '../support/browser.ts';
import { NORTH, OWN, putCar, startGarageServer, WEST, walkTo } from '../support/garage.ts';
import { chromePath, tmuxPath } from '../support/needs.ts';
import { until } from '../support/server.ts';
import { openDashboard } from '../support/terminal.ts';

const [chrome, tmux] = [chromePath(), tmuxPath()];
/** Small, since three pages are drawn in software. */
const WINDOW = { viewport: { width: 700, height: 400 } };

const seen = (page) =>
  page.evaluate(() => window.visit?.view && { ...window.visit.view, walkers: [...window.visit.view.walkers] });
const sees = (page, check) => until(async () => check((await seen(page)) ?? { me: {}, state: { people: [] } }), 60);

describe.skipIf(!chrome)('three browsers in one garage', () => {
  let host, browser, mara, ines, kofi, driver, passenger;
  const personOn = async (page) => {
    const { me } = await seen(page);
    return host.open.garage.people.find(({ id }) => id === me.id);
  };
  const car = () => host.open.garage.berths[OWN].car;

  async function invited(link, name) {
    const page = await openPage(browser, link, WINDOW);
    await page.getByPlaceholder('Your name').fill(name);
    await page.getByRole('button', { name: 'Walk in' }).click();
    return page;
  }

  beforeAll(async () => {
    [host, browser] = await Promise.all([startGarageServer(), launchBrowser(chrome)]);
    mara = await openPage(browser, `${host.front.url}/garage`, WINDOW);
    await sees(mara, ({ me }) => me.isOwner);
    await mara.keyboard.press('Escape');
    const link = await mara.locator('.copy code').first().textContent();
    await mara.keyboard.press('Escape');
    [ines, kofi] = [await invited(link, 'Ines'), await invited(link, 'Kofi')];
    for (const page of [mara, ines, kofi]) await sees(page, ({ state }) => state.people.length === 3);
  });
  afterAll(async () => {
    await browser?.close();
    await host?.stop();
  });

  test('two reach for one seat: one gets it, and the other is told and rides along', async () => {
    const { garage } = host.open;
    putCar(garage, OWN, { x: -14, y: 0, ...WEST });
    walkTo(garage, await personOn(ines), OWN, 1);
    walkTo(garage, await personOn(kofi), OWN, -1);
    for (const page of [ines, kofi]) await page.getByRole('button', { name: 'Drive the Pipit Sprint' }).waitFor();

    // With no frames going out, neither can see that the other has been quicker.
    host.front.clock.stop();
    await Promise.all([ines.keyboard.press('e'), kofi.keyboard.press('e')]);
    const winner = await until(() => garage.people.find(({ seat }) => seat));
    [driver, passenger] = winner.name === 'Ines' ? [ines, kofi] : [kofi, ines];
    await passenger.getByText(`${winner.name} got to the wheel first.`).waitFor({ state: 'attached' });
    host.front.clock.start(() => {});

    await passenger.getByRole('button', { name: 'Ride in the Pipit Sprint' }).waitFor();
    await passenger.keyboard.press('e');
    await mara.locator('.people', { hasText: 'Riding in Pipit Sprint' }).waitFor();
    expect(await mara.locator('.people li', { hasText: winner.name }).textContent()).toContain('Driving Pipit Sprint');
    expect(await driver.locator('.toast').count()).toBe(0);
  });

  test('the third is knocked aside, and all agree on where everything stops', async () => {
    const { walker } = await personOn(mara);
    Object.assign(walker, { x: -24, y: 0.2 });
    putCar(host.open.garage, 8, { x: -40, y: 0.8, ...NORTH });
    await driver.keyboard.down('w');
    await until(() => host.open.garage.berths[8].car.x < -41);
    await driver.keyboard.up('w');
    await until(() => host.open.garage.berths.every((berth) => berth.car.speed < 1e-3));

    expect(walker.y).toBeGreaterThan(1.2);
    for (const page of [mara, ines, kofi]) {
      await sees(
        page,
        ({ cars, walkers }) =>
          host.open.garage.berths.every((berth, place) => apart(berth.car, cars[place]) < 0.01) &&
          apart(walkers[0][1], walker) < 0.01,
      );
    }
  });

  test('a brief disconnect gives both their seats back', async () => {
    const { tick } = host.open.garage;
    host.cutOff();
    await until(() => host.open.garage.people.every(({ gone }) => gone));
    await until(() => host.open.garage.people.every(({ gone }) => !gone));

    await sees(driver, (view) => view.tick > tick + 60 && view.me.seat?.role === 'driver');
    await sees(passenger, (view) => view.tick > tick + 60 && view.me.seat?.role === 'passenger');
  });

  test('a reload puts the driver on foot beside the car, which has not moved', async () => {
    const { x, y } = car();
    await driver.reload();
    await sees(driver, ({ me }) => me.seat === null);

    expect(gapTo(bodyOf(car()), (await seen(driver)).sight)).toBeLessThan(1);
    expect(apart(car(), { x, y })).toBeLessThan(0.01);
  });

  test('a restart parks every car in its bay, and everyone comes back on foot', async () => {
    await host.restart();
    for (const page of [mara, ines, kofi]) {
      await sees(
        page,
        ({ state, cars }) =>
          state.people.filter(({ seat }) => !seat).length === 3 &&
          cars.every((sight, place) => apart(sight, PLACES[place]) < 0.01),
      );
      expect(page.problems.filter((problem) => !problem.includes('WebSocket'))).toEqual([]);
    }
  });

  test('the owner takes a job from the board and drives out through the gate', async () => {
    await Promise.all([ines.close(), kofi.close()]);
    walkTo(host.open.garage, await personOn(mara), OWN);
    await mara.getByRole('button', { name: 'Drive the Pipit Sprint' }).waitFor();
    await mara.keyboard.press('e');
    await sees(mara, ({ me }) => me.seat);
    await mara.keyboard.press('p');
    await mara.keyboard.press('Enter');
    putCar(host.open.garage, OWN, { x: -66, y: 0, ...WEST });
    await mara.keyboard.down('w');
    await sees(mara, ({ state }) => state.run?.start);
    await mara.keyboard.up('w');

    await mara.locator('.run', { hasText: 'Whole bonus until' }).waitFor();
    expect(await mara.locator('.run .stop').textContent()).toContain(host.open.garage.run.job.stops[0].name);
  });
});

test.skipIf(!tmux)(
  'the dashboard shows a garage’s cars, who is driving, and the run, to those with its invitation',
  async () => {
    const host = await startGarageServer();
    const mara = await host.enter(await host.careers.create('Mara'));
    const terminal = openDashboard(tmux, [mara.state.inviteUrl], { columns: 120, rows: 36 });
    try {
      await terminal.until(/Mara's garage[\s\S]*Pipit Sprint.*100\/100[\s\S]*JOB BOARD/);
      walkTo(host.open.garage, host.open.garage.people[0], OWN);
      await mara.send({ type: 'get-in', place: OWN, role: 'driver' });
      await mara.send({ type: 'accept', job: 'express' });
      putCar(host.open.garage, OWN, { x: -100, y: 50, ...NORTH });

      const screen = await terminal.until(/Pipit Sprint.*Mara +Foundry Road[\s\S]*PARTS RUN[\s\S]*0:0\d\.\d of/);
      expect(screen).toContain(`→ ${mara.state.run.job.stops[0].name}`);
      expect(screen).toContain('Driving Pipit Sprint');
      terminal.press('o');
      await terminal.until((picker) => picker.includes("Mara's garage") && picker.includes('house'));
    } finally {
      terminal.close();
      await host.stop();
    }
  },
);
