import type { SceneArt } from '../world/race-scene.ts';
import type { Assets } from './types.ts';

export interface Art {
  /** The assets that loaded. */
  readonly pictures: Assets;
  readonly scene: SceneArt;
}

/** WebGL takes a picture from another site only if that site allows it. */
const DRAWN_IN_THE_SCENE: readonly string[] = ['car', 'safetyCar', 'asphalt'] satisfies (keyof SceneArt)[];

/** A picture that does not load is reported, and our own art stands in for it. */
export async function loadArt(assets: Assets, onFailure: (error: Error, asset: string) => void): Promise<Art> {
  const pictures: Record<string, string> = {};
  const scene: Record<string, ImageBitmap> = {};
  const load = async ([name, address]: [string, string]): Promise<void> => {
    const image = new Image();
    if (DRAWN_IN_THE_SCENE.includes(name)) image.crossOrigin = 'anonymous';
    image.src = address;
    try {
      await image.decode();
      if (image.crossOrigin) scene[name] = await createImageBitmap(image);
      pictures[name] = image.src;
    } catch (cause) {
      onFailure(new Error(`options.assets.${name} could not be loaded as a picture`, { cause }), name);
    }
  };
  await Promise.all(Object.entries(assets).map(load));
  return { pictures, scene };
}
