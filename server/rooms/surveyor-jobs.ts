// The far end of a `Surveyor`.
import { parentPort } from 'node:worker_threads';
import { InputError } from '../../sim/input-error.ts';
import { readCareerFile } from '../../sim/protocol/career-file.ts';
import { buildTrack } from '../../sim/track/build-track.ts';
import { builtInCircuit } from '../built-in-circuits.ts';
import { readCircuit } from '../files/circuit-file.ts';
import { readRoster } from '../files/roster-file.ts';

const JOBS = { builtInCircuit, buildTrack, readCareerFile, readCircuit, readRoster };

export type Jobs = typeof JOBS;

export interface Order {
  readonly job: keyof Jobs;
  readonly about: readonly unknown[];
}

/** `refusal` is the message of an `InputError`, whose class does not cross between threads. */
export interface Outcome {
  readonly value?: unknown;
  readonly refusal?: string;
  readonly fault?: unknown;
}

function carryOut({ job, about }: Order): Outcome {
  try {
    return { value: (JOBS[job] as (...asked: unknown[]) => unknown)(...about) };
  } catch (error) {
    return error instanceof InputError ? { refusal: error.message } : { fault: error };
  }
}

// oxlint-disable-next-line unicorn/require-post-message-target-origin
parentPort?.on('message', (order: Order) => parentPort?.postMessage(carryOut(order)));
