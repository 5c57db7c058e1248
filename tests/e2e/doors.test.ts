import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser, openPage } from '../support/browser.ts';
import { chromePath } from '../support/needs.ts';
import { openGame, shows } from '../support/player.ts';
import { player } from '../support/rooms.ts';
import { startServer, until } from '../support/server.ts';

const chrome = chromePath();

describe.skipIf(!chrome)('in a browser', () => {
  let browser;
  let server;
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchBrowser(chrome), startServer()]);
  });
  afterAll(() => Promise.all([browser.close(), server.stop()]));

  test('a guest keeps their seat through a reload after somebody else is removed', async () => {
    const host = server.seat({ create: { player: player('Ann'), lobby: true } });
    const { inviteUrl } = await until(() => host.room);
    const pest = server.seat({ join: { player: player('Bo'), invite: inviteUrl.split('/').pop() } });
    const guest = await openGame(browser, inviteUrl);
    await shows(guest, '.member', 'Bo');

    await host.send({ type: 'remove', member: pest.room.you.id });
    await until(() => guest.url() !== inviteUrl);
    const seats = host.room.members.map(({ id }) => id);
    await guest.reload();
    await shows(guest, '.member', 'Ann');

    expect(guest.url()).toBe(host.room.inviteUrl);
    expect(host.room.members.map(({ id }) => id)).toEqual(seats);
    await guest.close();
  });

  test('a site that may not watch is told so by the server, not by its silence', async ({ onTestFinished }) => {
    const site = createServer(({ url }, response) => {
      if (url !== '/embed.js') return response.setHeader('Content-Type', 'text/html').end('<body>');
      const script = readFileSync(new URL('../../dist/embed.js', import.meta.url));
      response.setHeader('Content-Type', 'text/javascript').end(script);
    }).listen(0, '127.0.0.1');
    onTestFinished(() => void site.close());
    await once(site, 'listening');
    const origin = `http://127.0.0.1:${site.address().port}`;
    const page = await openPage(browser, origin);

    const refusal = await page.evaluate(`import('/embed.js')
      .then(({ mountRace }) => mountRace(document.body, { watch: '${server.url}/watch/house' }))
      .catch(({ message }) => message)`);

    expect(refusal).toContain(`does not let this site watch. Start it with --allow-origin ${origin}`);
  });
});
