// The expected figures are LifeWiki's.
import { readFileSync } from 'node:fs';
import { withFigures } from '../../src/analysis/figures';
import { identify } from '../../src/analysis/identify';
import { Library } from '../../src/library/Library';
import { Names } from '../../src/library/Names';
import { packagePath } from '../../src/paths';
import { lexiconTable } from '../support/lexiconNames';
import { describeWithGolly } from '../support/programs';

const library = new Library();

test.each([
  [
    'blinker',
    { heat: 4, volatility: 0.8, strictVolatility: 0.8, mod: 1, minPopulation: 3, maxPopulation: 3 },
  ],
  [
    'pulsar',
    { heat: 42.67, volatility: 0.73, strictVolatility: 0.73, mod: 3, minPopulation: 48, maxPopulation: 72 },
  ],
  ['glider', { heat: 4, mod: 2, minRule: 'B3/S23', maxRule: 'B3678/S0235678' }],
])('the figures of the %s', (name, figures) => {
  const { world } = library.get(name).open();
  expect(withFigures(identify(world), world)).toMatchObject(figures);
});

describeWithGolly('the table of names', () => {
  test('is what the Life Lexicon gives, and names each of its objects', () => {
    const table = readFileSync(packagePath('src/library/lexicon.tsv'), 'utf8');
    expect(table).toBe(lexiconTable());
    const names = new Names(library);
    expect(table.match(/^x\w+/gm).filter((apgcode) => !names.nameOf(apgcode))).toEqual([]);
  });
});
