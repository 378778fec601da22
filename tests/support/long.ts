/** Set by `npm run test:long`, for what would take `npm test` past ten minutes on two slow cores. */
export const IS_LONG = process.env.DREADWARD_LONG_TESTS === '1';

/** How many seeds, kills or plays a test samples: in `npm test`, and in the long run. */
export function sampleSize(usual: number, long: number) {
  return IS_LONG ? long : usual;
}
