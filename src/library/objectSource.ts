// An apgcode with its rule, as in Catagolue's addresses: xq1_03_3/g3b2s. The layers of dying cells need the rule's states.
import { decodeApgcode, isApgcode, MAX_APGCODE_LENGTH } from '../analysis/objects/apgcode';
import { decodeLayers } from '../analysis/states/layers';
import type { PatternFile } from '../formats/PatternFile';
import { InputError, quoted } from '../InputError';
import { parseRuleAndGrid } from '../life/notation/ruleAndGrid';
import { ruleNameOf } from '../life/notation/ruleNames';
import { traitsOf } from '../life/pattern/traits';
import { ANONYMOUS, worldOf, type AnyRule } from '../life/pattern/World';
import type { Pattern } from '../life/pattern/Pattern';

const SOURCE = /^(x[spq]\d+_[\da-z][\w]*)(?:\/(.+))?$/i;

/** Whether it is an apgcode that has layers, or a rule after it. */
export const isObjectSource = (text: string): boolean => SOURCE.test(text.trim()) && !isApgcode(text);

/** What opens an object under its rule wherever a library name would. Under a plain rule on squares that is its code alone. */
export function objectSource(apgcode: string, rule: AnyRule): string {
  const { unmarked, tiling } = traitsOf(rule);
  return unmarked && !tiling ? apgcode : `${apgcode}/${rule.name}`;
}

function cellsOf(apgcode: string, rule: AnyRule): Pattern {
  if (isApgcode(apgcode) || apgcode.length > MAX_APGCODE_LENGTH) return decodeApgcode(apgcode);
  const { decays, states } = traitsOf(rule);
  if (decays) return decodeLayers(apgcode, states);
  const cause = `has layers, which are read as dying cells, and ${ruleNameOf(rule)} has none`;
  throw new InputError(`The apgcode ${quoted(apgcode)} ${cause}.`, 'pattern');
}

/** `otherwise` is the rule for a source that names none. */
export function openObject(source: string, otherwise?: string): PatternFile {
  const [, code, ownRule] = SOURCE.exec(source.trim())!;
  const [apgcode, ruleText] = [code.toLowerCase(), ownRule ?? otherwise];
  if (ruleText === undefined) {
    const advice = 'Give its rule after a slash, as in xq1_03_3/g3b2s';
    throw new InputError(`The apgcode ${quoted(apgcode)} has more than two states. ${advice}.`, 'pattern');
  }
  const { rule, topology } = parseRuleAndGrid(ruleText);
  if (ownRule && topology && !topology.isInfinitePlane)
    throw new InputError('An apgcode has no grid. Give its rule without one.', 'pattern');
  const world = worldOf({ pattern: cellsOf(apgcode, rule), rule });
  return { world, about: { ...ANONYMOUS, name: apgcode }, notices: [], namesRule: true };
}
