import { destination, pino } from 'pino';

/** JSON lines on stderr. Never give it a URL, a code or a token. */
export const log = pino({ base: undefined }, destination({ dest: 2, sync: true }));
