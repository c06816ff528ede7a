import { Library } from '../../src/library/Library';
import { resolvePattern } from '../../src/library/resolve';
import { drawn } from '../support/pictures';

const resolve = (text) => resolvePattern(new Library(), text);

test('opens a library name in any spelling', () => {
  expect(resolve(' Gosper_glider_gun ').about.name).toBe('Gosper glider gun');
});

test('opens an apgcode, which names no rule', () => {
  const { world, about, namesRule } = resolve('xs6_696');
  expect(world.pattern.equals(drawn('.O. O.O O.O .O.'))).toBe(true);
  expect([about.name, namesRule]).toEqual(['xs6_696', false]);
});

test('says what is wrong with anything else', () => {
  expect(() => resolve('glidr')).toThrow('Did you mean glider');
  expect(() => resolve('xs9_33')).toThrow('has 4 cells');
});
