import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const PURE = [
  'life',
  'formats',
  'engine',
  'analysis',
  'game',
  'display',
  'protocol',
  'challenges',
  'teaching',
  'search',
  'building',
  'recipes',
  'find',
  'machines',
  'tours',
];
const BROWSER = ['viewer', 'client', 'package'];

/** What each folder of src/ may import. Everything points toward life/. */
const LAYERS = {
  life: [],
  formats: ['life'],
  engine: ['life'],
  analysis: ['life', 'engine'],
  building: ['life', 'formats', 'engine', 'analysis'],
  recipes: ['life', 'formats', 'engine', 'analysis', 'building'],
  game: ['life', 'formats', 'engine', 'analysis', 'building'],
  display: ['life'],
  protocol: ['life', 'formats', 'game', 'display'],
  challenges: ['life', 'engine', 'analysis', 'display'],
  teaching: ['life', 'engine', 'analysis', 'game', 'challenges'],
  search: ['life', 'formats', 'engine', 'analysis'],
  find: ['life', 'formats', 'engine', 'analysis', 'display'],
  machines: ['life', 'formats', 'engine', 'analysis', 'building', 'recipes', 'game'],
  tours: ['life', 'formats'],
  pictures: PURE,
  files: PURE,
  library: [...PURE, 'files'],
  store: ['life'],
  workers: [...PURE, 'pictures', 'files', 'library'],
  play: [...PURE, 'pictures', 'files', 'library', 'store', 'workers'],
  web: [...PURE, 'pictures', 'files', 'library', 'store', 'workers', 'play'],
  viewer: PURE,
  client: [...PURE, 'viewer'],
  package: [...PURE, 'pictures', 'library'],
  cli: [...PURE, 'pictures', 'files', 'library', 'store', 'workers', 'play', 'web'],
};

const layerRules = Object.entries(LAYERS).map(([folder, allowed]) => {
  const barred = Object.keys(LAYERS).filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [{ regex: `^(\\.\\./)+(${barred.join('|')})/`, message: 'Imports point toward life/.' }];
  const isPure = PURE.includes(folder);
  if (isPure || BROWSER.includes(folder)) {
    patterns.push({ regex: '^node:|/paths$', message: 'This folder also runs in the browser.' });
  }
  return {
    files: [`src/${folder}/**/*.ts`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': ['error', ...(isPure ? ['process', 'Buffer', 'require', '__dirname'] : [])],
    },
  };
});

export default defineConfig(
  { ignores: ['dist', 'coverage', 'public/build'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  { files: ['bench/**'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['src/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  layerRules,
);
