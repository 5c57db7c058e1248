import { InputError } from '../../sim/input-error.ts';
import { HOUSE, type RaceListing } from '../../sim/protocol/room.ts';

const PATIENCE_MS = 5000;
/** Failures that a server which is starting, restarting or busy gives. Any other means a wrong address. */
const PASSING = /^(ECONN|E(HOST|NET)UNREACH|ETIMEDOUT|EPIPE|UND_ERR)/;

/** Newest first, or null while the server is not up. Throws an `InputError` if the address cannot be right. */
export async function listRaces(origin: string): Promise<RaceListing[] | null> {
  let response: Response;
  try {
    response = await fetch(`${origin}/api/races`, { signal: AbortSignal.timeout(PATIENCE_MS) });
  } catch (error) {
    const { cause } = error as { cause?: NodeJS.ErrnoException };
    if (!cause || PASSING.test(cause.code ?? '')) return null;
    const why = cause.syscall === 'getaddrinfo' ? 'no host has that name' : (cause.code ?? cause.message);
    throw new InputError(`Cannot reach ${origin}: ${why}.`);
  }
  const races: unknown = await response.json().catch(() => null);
  if (response.status >= 500 || response.status === 429) return null;
  if (Array.isArray(races) && races.every((race) => typeof race?.code === 'string')) return races;
  throw new InputError(`${origin} does not answer as an Attrition server (HTTP ${response.status}).`);
}

/** The newest race with a person in it, or else the house race. One that is being driven now is never left. */
export function raceToFollow(races: readonly RaceListing[], current: string | null): string {
  const peopled = races.filter(({ humans, stage }) => humans > 0 && stage !== 'lobby');
  const isOn = ({ code, stage, hold }: RaceListing): boolean => code === current && stage === 'racing' && !hold;
  return (peopled.find(isOn) ?? peopled[0])?.code ?? HOUSE;
}
