import { district } from '../../sim/garage/district/district.ts';
import { rounds } from '../../sim/garage/district/rounds.ts';
import { dataFolder, USUAL_URL } from '../defaults.ts';
import { type ServerOptions, startGameServer } from '../game-server.ts';
import { tuneCollector } from '../tune-collector.ts';

export async function serve(options: Omit<ServerOptions, 'data'> & { data?: string }): Promise<void> {
  tuneCollector();
  const data = dataFolder(options.data);
  // Now, while there is no race for it to delay.
  district();
  rounds();
  const { front } = await startGameServer({ ...options, data });
  front.closeOnSignals();

  const { url, sharedUrl } = front;
  const fromCheckout = process.env.npm_package_name === 'attrition';
  const target = url === USUAL_URL ? '' : `${fromCheckout ? ' --' : ''} ${url}`;
  const openUp = `${fromCheckout ? 'npm start --' : 'attrition'} --host 0.0.0.0`;
  console.log(
    [
      `Attrition is running at ${url}`,
      '',
      '  Race      open that address and press Enter',
      `  Watch     ${url}/watch`,
      `  Pit wall  ${fromCheckout ? 'npm run dash' : 'attrition-dash'}${target}`,
      `  Friends   ${sharedUrl ?? `only this machine can connect; to let others in: ${openUp}`}`,
      '',
    ].join('\n'),
  );
}
