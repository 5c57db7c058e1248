export const TICKS_PER_SECOND = 60;
/** One step of the sim, s. */
export const TICK = 1 / TICKS_PER_SECOND;
/** A frame of the feed is taken every this many ticks: 20 a second. */
export const TICKS_PER_FRAME = 3;
/** Between two frames, s. Race control and the AI also work at this rate. */
export const FRAME = TICKS_PER_FRAME * TICK;
