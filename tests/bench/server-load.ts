// What a running server is costing, from its own `/metrics`.
import { setTimeout as sleep } from 'node:timers/promises';

async function read(url) {
  const lines = (await (await fetch(`${url}/metrics`)).text()).split('\n');
  return new Map(lines.map((line) => line.split(' ')).map(([name, value]) => [name, Number(value)]));
}

/** Over the next `seconds`. `lateP99` is the upper edge of its histogram bucket, ms. */
export async function loadOver(url, seconds) {
  const before = await read(url);
  await sleep(seconds * 1000);
  const after = await read(url);
  const gain = (name) => after.get(name) - before.get(name);
  const ticks = gain('attrition_tick_lateness_seconds_count');
  const bucket = [...after.keys()].find(
    (name) => name.includes('lateness_seconds_bucket') && gain(name) >= ticks * 0.99,
  );
  return {
    lateP99: Number(/le="(.+)"/.exec(bucket)[1]) * 1000,
    cores: gain('process_cpu_seconds_total') / seconds,
    tickMs: (gain('process_cpu_seconds_total') * 1000) / ticks,
    megabytes: after.get('process_resident_memory_bytes') / 1e6,
  };
}

/** So that what is measured is what the server keeps, and not garbage that it has yet to collect. */
export const COLLECT_ON_SIGNAL = ['--expose-gc', '--import', 'data:text/javascript,process.on("SIGUSR2",()=>gc())'];

/** MB, of a server that Node was started for with `COLLECT_ON_SIGNAL`. */
export async function liveHeap({ pid, url }) {
  process.kill(pid, 'SIGUSR2');
  await sleep(500);
  return (await read(url)).get('nodejs_heap_size_used_bytes') / 1e6;
}
