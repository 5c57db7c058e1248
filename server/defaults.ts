import envPaths from 'env-paths';

export const USUAL_PORT = 7373;
export const USUAL_URL = `http://127.0.0.1:${USUAL_PORT}`;
/** MB. */
export const USUAL_REPLAY_BUDGET = 2000;

/** `--data`, or else the platform's data directory. */
export const dataFolder = (given?: string): string => given ?? envPaths('attrition', { suffix: '' }).data;
