// Checks the host's options, and lays them over their preset.
import * as z from 'zod/mini';
import { checked, FLAG, fields, oneOf } from '../../sim/library/checks.ts';
import { RACE_FIELDS } from '../../sim/library/race-options.ts';
import { CAMERA_MODES } from '../broadcast/camera-modes.ts';
import { PRESETS } from './presets.ts';
import { cssValue } from './theme.ts';
import type { AnyOptions, Assets, Callbacks, Theme, Ui } from './types.ts';

type Shape<T> = Record<keyof T, z.ZodMiniType>;

const TEXT = z.string({ error: 'must be text' });
const BANNER = oneOf(['driver', 'radio']);

const such = (error: string, test: (value: unknown) => boolean): z.ZodMiniType => z.custom(test, { error });

export const addressOf = (address: string | URL): URL => new URL(address, document.baseURI);

const isAddress = (value: unknown, protocols: RegExp): boolean =>
  (value instanceof URL || (typeof value === 'string' && value !== '')) &&
  URL.canParse(value, document.baseURI) &&
  protocols.test(addressOf(value).protocol);

/** The room that a watch link names, '' for a server's bare address, or undefined for any other. */
export const codeIn = ({ pathname }: URL): string | undefined =>
  pathname === '/' ? '' : /^\/watch\/([^/]+)\/?$/.exec(pathname)?.[1];

const CALLBACK = such('must be a function', (value) => typeof value === 'function');
const PICTURE = such("must be a picture's address", (value) => isAddress(value, /^(https?|data|blob|file):$/));
const COLOUR = such('must be a CSS colour', (value) => typeof value === 'string' && CSS.supports('color', value));
const LENGTH = such(
  'must be a CSS length or a number of pixels',
  (value) => CSS.supports('height', `calc(${cssValue(value)})`) && !cssValue(value).startsWith('-'),
);

const OPTIONS = fields({
  ...RACE_FIELDS,
  watch: such(
    'must be a watch link, such as https://example.com/watch/house',
    (value) => isAddress(value, /^https?:$/) && codeIn(addressOf(value as string)) !== undefined,
  ),
  initialCameraMode: oneOf(CAMERA_MODES),
  title: TEXT,
  kicker: TEXT,
  backLink: z.strictObject(
    {
      href: such('must be a web address or a path', (value) => isAddress(value, /^(https?|file):$/)),
      label: z.optional(TEXT),
    },
    { error: 'must be an object with an href' },
  ),
  preset: oneOf(Object.keys(PRESETS)),
  ui: fields({
    layout: oneOf(['standard', 'overlay']),
    cameraControls: oneOf(['embedded', 'external', 'off']),
    showFps: FLAG,
    showRaceControls: FLAG,
    showSafetyCarControl: FLAG,
    showTimingTower: FLAG,
    showTelemetry: FLAG,
    showCarDriverOverview: FLAG,
    showRaceDataPanel: FLAG,
    banners: z.array(BANNER, { error: 'must be a list' }),
    firstBanner: BANNER,
    bannerSize: oneOf(['regular', 'compact']),
    towerFit: oneOf(['scroll', 'grow']),
  } satisfies Shape<Ui>),
  theme: fields({
    accentColor: COLOUR,
    backgroundColor: COLOUR,
    panelColor: COLOUR,
    textColor: COLOUR,
    mutedColor: COLOUR,
    goodColor: COLOUR,
    cautionColor: COLOUR,
    dangerColor: COLOUR,
    towerWidth: LENGTH,
    viewHeight: LENGTH,
  } satisfies Shape<Theme>),
  assets: fields({
    car: PICTURE,
    carOverview: PICTURE,
    safetyCar: PICTURE,
    helmet: PICTURE,
    logo: PICTURE,
    panel: PICTURE,
    asphalt: PICTURE,
  } satisfies Shape<Assets>),
  ...({
    onDriverOpen: CALLBACK,
    onDriverSelect: CALLBACK,
    onRaceEvent: CALLBACK,
    onLapChange: CALLBACK,
    onRaceFinish: CALLBACK,
    onLoadingChange: CALLBACK,
    onReady: CALLBACK,
    onError: CALLBACK,
  } satisfies Shape<Callbacks>),
});

/** `ui`, `theme` and `assets` merge field by field. Throws an `InputError` that names a bad field of `changes`. */
export function merged(current: AnyOptions, changes: AnyOptions): AnyOptions {
  checked('options', OPTIONS, changes);
  return {
    ...current,
    ...changes,
    ui: { ...current.ui, ...changes.ui },
    theme: { ...current.theme, ...changes.theme },
    assets: { ...current.assets, ...changes.assets },
  };
}

export interface Settings extends AnyOptions {
  readonly ui: Required<Ui>;
  readonly theme: Theme;
  readonly assets: Assets;
}

const over = <T extends object>(base: T, own: Partial<T> = {}): T => ({
  ...base,
  ...Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined)),
});

export function settingsOf(options: AnyOptions): Settings {
  const { ui, theme } = PRESETS[options.preset ?? 'dashboard'];
  return { ...options, ui: over(ui, options.ui), theme: over(theme, options.theme), assets: over({}, options.assets) };
}
