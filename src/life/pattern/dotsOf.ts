import { stateRaster } from '../states/raster';
import type { Pattern } from './Pattern';
import { raster, type Window } from './raster';

/** One byte a dot, row by row, with the state that it shows. */
export const dotsOf = (pattern: Pattern, window: Window): Uint8Array =>
  pattern.planes.length > 0 ? stateRaster(pattern, window) : raster(pattern, window);
