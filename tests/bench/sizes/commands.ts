// Each command, from starting Node to its exit.
import { join } from 'node:path';
import { measured } from '../figure.ts';
import { timed } from '../timed.ts';
import { attrition } from './inputs.ts';

export async function* commands({ folder, data, track, replay, laps }) {
  const out = (name) => join(folder, `out.${name}`);
  const simulate = ['simulate', '--seed', 1, '--track', track, '--laps', laps];
  const lines = {
    simulate,
    'simulate --record': [...simulate, '--record', out('attrition')],
    'simulate --telemetry': [...simulate, '--telemetry', out('csv')],
    'track, with every file': ['track', track, '--csv', out('csv'), '--svg', out('svg'), '--line', out('line')],
    'export --laps': ['export', replay, '--laps', out('csv')],
    'export --telemetry': ['export', replay, '--telemetry', out('csv')],
    profiles: ['profiles', '--data', data],
    'profiles NAME': ['profiles', 'Veteran', '--data', data],
  };
  for (const [name, args] of Object.entries(lines))
    yield measured(name, await timed(() => attrition(...args), 3), 'ms');
}
