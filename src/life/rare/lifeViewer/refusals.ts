// Spellings of LifeViewer and CAViewer that are known and not run. Each would otherwise be taken for a misspelling.
import { ruleFault } from '../../notation/ruleNotation';

const REFUSED: readonly (readonly [form: RegExp, cause: string])[] = [
  [/^R\d+,C\d+,.*,P[\d#,]*$/i, 'has births and survivals that go by chance'],
  [/^R\d+,D[01],S/i, 'is one of CAViewer’s deficient rules'],
  [/^R\d+,I\d+,S/i, 'is one of CAViewer’s integer rules'],
  [/^R\d+,B.*,G\d/i, 'is one of CAViewer’s extended Generations rules'],
  [/^R\d+,C\d+,.*,N@$/i, 'has a neighbourhood that CAViewer gives in #R lines'],
  [/^([^/_]*[/_]){2}(N|C?\d+[/_]N?)(V2|C[23]|K|F[CE])$/, 'is an isotropic rule of range 2 or more'],
];

export function refuseKnown(text: string): undefined {
  const [, cause] = REFUSED.find(([form]) => form.test(text)) ?? [];
  if (cause) throw ruleFault(text, `${cause}, which this program does not run`);
  return undefined;
}
