// The two faces that painters letter in.
import { LETTERING } from './brush.ts';

/** The addresses of the italic 800 and the upright 700. */
export type FontFiles = readonly [heavy: string, plain: string];

/** Never fails: without its faces, lettering falls back on the system's. */
export async function loadLettering(fonts: FontFaceSet, [heavy, plain]: FontFiles): Promise<void> {
  const faces = [
    new FontFace(LETTERING, `url("${heavy}")`, { style: 'italic', weight: '800' }),
    new FontFace(LETTERING, `url("${plain}")`, { weight: '700' }),
  ];
  await Promise.allSettled(faces.map(async (face) => fonts.add(await face.load())));
}
