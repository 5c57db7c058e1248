// The worker that paints a circuit's tiles.
import type { Track } from '../../sim/track/track.ts';
import { ASPHALT } from '../paint/palette.ts';
import { times } from '../paint/shapes.ts';
import { bakeTiles } from '../stage/tile-baker.ts';

bakeTiles((track: Track) => (easel) => {
  const { west, south, east, north } = easel.bounds;
  easel.ground.box(west, south, east - west, north - south, '#74883a');
  easel.ground.line(
    times(track.count + 1, (i) => [track.x[i % track.count], track.y[i % track.count]]),
    ASPHALT,
    16,
  );
  return easel.develop();
});
