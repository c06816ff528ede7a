import { z } from 'zod';
import { hasOldC2Layout } from './soup';

const count = z.int().nonnegative();
const soup = z.string().regex(/^\P{Cc}*\d$/u);

/** What a result must be, when it comes from a file or the store. */
export const SEARCH_RESULT = z
  .object({
    rule: z.string(),
    symmetry: z.string(),
    soupVersion: z.literal(2).optional(),
    seed: z.string(),
    soups: count,
    ranges: z.array(z.object({ from: count, soups: count })),
    objects: z.array(
      z.object({
        apgcode: z.string().regex(/^x[spq]\d+(_[\da-z]+)+$/),
        name: z.string().optional(),
        count,
        samples: z.array(soup).min(1),
      }),
    ),
    longestLived: z.array(z.object({ soup, lifespan: count })),
    unsettled: z.array(soup),
    puffers: z.array(soup),
    explodes: z.boolean().optional(),
  })
  .refine(({ soups, ranges }) => soups === ranges.reduce((sum, range) => sum + range.soups, 0), {
    path: ['ranges'],
  })
  // Renaming an earlier result's symmetry keeps its soups the ones that were run, and its counts apart.
  .transform((result) =>
    result.symmetry === 'C2_2' && !result.soupVersion && !hasOldC2Layout(result.seed)
      ? { ...result, symmetry: 'C2_2_old' }
      : result,
  );
