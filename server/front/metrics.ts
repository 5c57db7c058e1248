import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

/** Each of these walks every connection, which with thousands makes several ticks late. */
const TOO_SLOW = ['handles', 'handles_total', 'resources', 'resources_total'].map((name) => `nodejs_active_${name}`);

/** What `/metrics` shows. Labels come from fixed lists, never from a client. */
export class Metrics {
  readonly registry = new Registry();

  readonly lateness = new Histogram({
    name: 'attrition_tick_lateness_seconds',
    help: 'How long after its time each tick began.',
    buckets: [0.001, 0.002, 0.003, 0.004, 0.006, 0.008, 0.012, 0.016, 0.033, 0.1, 0.25, 1],
    registers: [this.registry],
  });

  readonly refusals = new Counter({
    name: 'attrition_refusals_total',
    help: 'Connections turned away or dropped, and messages refused.',
    labelNames: ['reason'],
    registers: [this.registry],
  });

  constructor() {
    collectDefaultMetrics({ register: this.registry });
    for (const name of TOO_SLOW) this.registry.removeSingleMetric(name);
  }

  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name: `attrition_${name}`,
      help,
      registers: [],
      collect: () => gauge.set(read()),
    });
    this.registry.registerMetric(gauge);
  }
}
