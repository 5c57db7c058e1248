// What a first visit downloads on the way to the grid, counted as it leaves the server.
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { launchBrowser } from '../support/browser.ts';
import { chromePath } from '../support/needs.ts';
import { newestRoom, SMALL } from '../support/player.ts';
import { startServer, until } from '../support/server.ts';
import { atMost, measured } from './figure.ts';

export default async function* () {
  const chrome = chromePath();
  if (!chrome) return;
  const [server, browser] = await Promise.all([startServer(), launchBrowser(chrome)]);
  const sockets = [];
  const count = ({ socket }) => sockets.push(socket);
  subscribe('net.server.socket', count);
  try {
    const context = await browser.newContext({ viewport: SMALL });
    const page = await context.newPage();
    const hosts = [];
    context.on('request', (request) => hosts.push(new URL(request.url()).host));
    page.on('websocket', (socket) => hosts.push(new URL(socket.url()).host));

    const opened = performance.now();
    await page.goto(server.url);
    await page.waitForSelector('.world.ready');
    const pressed = performance.now();
    await page.keyboard.press('Enter');
    await until(() => newestRoom(server)?.session?.race.tick > 0);
    const onGrid = performance.now();
    await page.evaluate(() => document.fonts.ready);

    const bytes = sockets.reduce((sum, socket) => sum + socket.bytesWritten, 0);
    const elsewhere = hosts.filter((host) => host && host !== new URL(server.url).host);
    yield atMost('page: transferred from a first visit to the grid', bytes / 1000, 'kB', 300);
    yield atMost('page: requests to another host', elsewhere.length, 'requests', 0);
    yield measured('page: from the address to the title over its race', (pressed - opened) / 1000, 's');
    yield measured('page: from Enter to the grid', (onGrid - pressed) / 1000, 's');
  } finally {
    unsubscribe('net.server.socket', count);
    await Promise.all([browser.close(), server.stop()]);
  }
}
