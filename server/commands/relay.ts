import { type RelayOptions, startRelay } from '../relay/relay.ts';
import { tuneCollector } from '../tune-collector.ts';

export async function relay(options: RelayOptions): Promise<void> {
  tuneCollector();
  const front = await startRelay(options);
  front.closeOnSignals();
  const origin = front.sharedUrl ?? front.url;
  console.log(
    [
      `An Attrition relay is running at ${front.url}`,
      '',
      `  Watch     ${origin}/watch`,
      `  Pit wall  attrition-dash ${origin}`,
      '',
    ].join('\n'),
  );
}
