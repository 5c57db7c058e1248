import { points } from '../protocol/format.ts';

/** Parts change hands in whole points, as screens show them, so that what is promised is what is paid. */
export const wholeParts = (parts: number): number => points(parts) / 100;
