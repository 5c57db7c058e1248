// Runs batches of SQL off the main thread, so that waiting for the disk never delays a tick.
// It is JavaScript because Node starts it from the source tree and from dist/ alike.
import { parentPort, workerData } from 'node:worker_threads';
import { createClient } from '@libsql/client/sqlite3';

let client;

async function run({ statements, mode }) {
  client ??= createClient({ url: workerData.url, concurrency: 1, timeout: workerData.busyTimeout });
  if (mode === 'close') return client.close();
  const results = mode === 'alone' ? [await client.execute(statements[0])] : await client.batch(statements, mode);
  return results.map(({ rows }) => rows.map((row) => ({ ...row })));
}

let queue = Promise.resolve();
parentPort.on('message', (request) => {
  queue = queue
    .then(() => run(request))
    .then(
      (rows) => parentPort.postMessage({ rows }),
      ({ code, message }) => parentPort.postMessage({ fault: { code, message } }),
    );
});
