import envPaths from 'env-paths';

export const USUAL_URL = 'http://127.0.0.1:7373';

/** `--data`, or else the platform's data directory. */
export const dataFolder = (given?: string): string => given ?? envPaths('attrition', { suffix: '' }).data;
