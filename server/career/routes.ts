// The HTTP API of careers. A token comes as `Authorization: Bearer`, so it is in no address and no log.
import { describeCareer } from '../../sim/career/season.ts';
import { InputError } from '../../sim/input-error.ts';
import { LARGEST_CAREER_FILE, MOST_RESULTS, writeCareerFile } from '../../sim/protocol/career-file.ts';
import {
  boardSchema,
  careerCommandSchema,
  type KnownCareer,
  tokensSchema,
} from '../../sim/protocol/career-messages.ts';
import { playerSchema } from '../../sim/protocol/messages.ts';
import type { Call } from '../front/web.ts';
import { checked } from '../refused.ts';
import type { Paddock } from '../rooms/paddock.ts';
import { reader } from '../rooms/surveyor.ts';
import { leaderboard } from '../store/laps.ts';
import { latestResults } from '../store/profiles.ts';
import { redeemSignIn } from '../store/secrets.ts';
import { type Careers, NO_SUCH_PROFILE } from './careers.ts';
import { type Caller, type Office, obey } from './commands.ts';

/** Of any body but an import's, bytes. */
const LARGEST_BODY = 16_000;
/** Lines of the logbook that a page shows. */
const LOGBOOK_LINES = 50;

const bearerOf = ({ request }: Call): string => request.headers.authorization?.replace(/^Bearer /i, '') ?? '';

async function jsonOf({ text }: Call): Promise<unknown> {
  const body = await text(LARGEST_BODY);
  try {
    return JSON.parse(body);
  } catch {
    throw new InputError('That request is not JSON.');
  }
}

export function addCareerRoutes(office: Office, paddock: Paddock, careers: Careers): void {
  const { web, door } = office.front;
  const { database } = careers;

  async function callerOf(call: Call): Promise<Caller> {
    const { address } = call;
    const token = bearerOf(call);
    return { token, address, profile: await door.guess(address, () => careers.findByToken(token), NO_SUCH_PROFILE) };
  }

  web.route('POST', '/api/career/profiles', async ({ address, text }) => {
    await door.spend('upload', address);
    return { token: await careers.create(checked(playerSchema.shape.name, await text(LARGEST_BODY))) };
  });
  web.route('POST', '/api/career/import', async ({ address, text }) => {
    await door.spend('upload', address);
    return { token: await careers.adopt(await reader.run('readCareerFile', await text(LARGEST_CAREER_FILE))) };
  });
  web.route('POST', '/api/career/sign-in', async ({ address, text }) => {
    const code = await text(LARGEST_BODY);
    const spent = 'That sign-in link has been used, or is more than a day old. Make another.';
    return { token: await door.guess(address, () => redeemSignIn(database, code), spent) };
  });
  web.route('POST', '/api/career/known', async (call): Promise<KnownCareer[]> => {
    await door.spend('work', call.address);
    const tokens = checked(tokensSchema, await jsonOf(call));
    // Only the career in use is worth refusing for, if it is damaged.
    const profiles = await Promise.all(
      tokens.map((token, index) =>
        careers.findByToken(token).catch((error) => (index ? undefined : Promise.reject(error))),
      ),
    );
    return profiles.flatMap((profile, index) =>
      profile ? { token: tokens[index], name: profile.career.name, summary: describeCareer(profile.career) } : [],
    );
  });

  web.route('POST', '/api/career/commands', async (call) => {
    const caller = await callerOf(call);
    return { link: await obey(office, caller, checked(careerCommandSchema, await jsonOf(call))) };
  });
  web.route('GET', '/api/career/logbook', async (call) =>
    latestResults(database, (await callerOf(call)).profile.id, LOGBOOK_LINES),
  );
  web.route('GET', '/api/career/export', async (call) => {
    const { profile, address } = await callerOf(call);
    await door.spend('upload', address);
    await profile.flush();
    const file = await profile.inTurn(async () =>
      writeCareerFile({ career: profile.career, results: await latestResults(database, profile.id, MOST_RESULTS) }),
    );
    call.response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' }).end(file);
  });
  web.route('GET', '/api/career/boards/:circuit/:carClass', async (call) => {
    const own = bearerOf(call) && (await callerOf(call)).profile.id;
    return leaderboard(database, checked(boardSchema, call.params), own);
  });
  // Its bearer is the token of a seat in a time trial.
  web.route('GET', '/api/career/ghost', async (call) => {
    const find = () => paddock.findSeat(({ token }) => token === bearerOf(call));
    return office.trials.ghostFor((await door.guess(call.address, find, 'That time trial is over.')).room);
  });
}
