// The player's preferences, shared by every page.
import * as z from 'zod/mini';
import { LONGEST_NAME } from '../../sim/protocol/room.ts';
import { ACTION_NAMES, DEFAULT_KEYS } from '../input/actions.ts';
import { stored } from './stored.ts';

export const WIDEST_DEAD_ZONE = 0.4;

export const PAINTS = [
  { value: '#ffb21e', text: 'Amber' },
  { value: '#f03a30', text: 'Red' },
  { value: '#ff6fae', text: 'Pink' },
  { value: '#8a55f5', text: 'Violet' },
  { value: '#2b8cf5', text: 'Blue' },
  { value: '#4fd8e8', text: 'Cyan' },
  { value: '#14c486', text: 'Green' },
  { value: '#c4e038', text: 'Lime' },
  { value: '#f4f1e8', text: 'White' },
] as const;

const flag = (usual: boolean) => z.catch(z.boolean(), usual);
const share = (usual: number, most: number) => z.catch(z.number().check(z.gte(0), z.lte(most)), usual);

const SCHEMA = z.object({
  /** Empty until the player gives one. */
  name: z.catch(z.string().check(z.maxLength(LONGEST_NAME)), ''),
  color: z.catch(z.string().check(z.regex(/^#[\da-f]{6}$/)), PAINTS[0].value),
  volume: share(0.7, 1),
  muted: flag(false),
  unit: z.catch(z.enum(['km/h', 'mph']), 'km/h'),
  assist: flag(true),
  brakingLine: flag(true),
  rotateCamera: flag(false),
  motion: z.catch(z.enum(['auto', 'reduced']), 'auto'),
  quality: z.catch(z.enum(['auto', 'high', 'low']), 'auto'),
  deadZone: share(0.12, WIDEST_DEAD_ZONE),
  keys: z.catch(z.record(z.enum(ACTION_NAMES), z.array(z.string())), DEFAULT_KEYS),
  tips: flag(true),
  /** The lessons that the player has been given, each of which is given once. */
  taught: z.catch(z.array(z.string()), []),
});

export type Settings = z.infer<typeof SCHEMA>;

export const settings = stored('settings.1', SCHEMA);

const stillness = matchMedia('(prefers-reduced-motion: reduce)');

export const wantsReducedMotion = (): boolean => settings.current.motion === 'reduced' || stillness.matches;
