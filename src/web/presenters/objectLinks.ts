// Where an object leads: to its recipe, and to its page on Catagolue.
import type { Entry } from '../../library/Entry';
import { apgcodeOfSlug } from '../../library/recipes/prepared';
import { recipeSource } from '../../library/recipes/sources';
import { traitsOf } from '../../life/pattern/traits';
import type { AnyRule } from '../../life/pattern/World';
import { Rule } from '../../life/Rule';
import { costOf } from '../../recipes/recipes';
import { catagolueUrl } from './catagolue';

/** What views/partials/object-links.ejs shows. */
export interface ObjectLinks {
  readonly recipe?: { readonly source: string; readonly gliders: number; readonly page: string };
  readonly catagolue?: string;
}

/** A colon needs no escape in a path, and reads better without. */
export const libraryPath = (name: string): string =>
  `/library/${encodeURIComponent(name).replaceAll('%3A', ':')}`;

/** If the object is a built-in entry, the recipe leaves it turned as the library has it. */
export function objectLinksFor(known: string | undefined, anyRule: AnyRule, entry?: Entry): ObjectLinks {
  const apgcode = known ?? entry?.linkedApgcode;
  const rule = traitsOf(anyRule).unmarked;
  if (!apgcode) return {};
  const gliders = rule?.equals(Rule.LIFE) && costOf(apgcode);
  const source = recipeSource(entry && apgcodeOfSlug(entry.slug) === apgcode ? entry.slug : apgcode);
  return {
    recipe: gliders ? { source, gliders, page: libraryPath(source) } : undefined,
    catagolue: catagolueUrl(apgcode, anyRule),
  };
}
