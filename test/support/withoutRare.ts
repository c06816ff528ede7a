const EMPTIED = {
  '../../src/life/rare/families': { RARE_FAMILIES: [] },
  '../../src/formats/rare/mcellGames': { MCELL_GAMES: [] },
};

/** A module of src/, as the small bundles have it. */
export function withoutRare(path) {
  let loaded;
  for (const [name, lists] of Object.entries(EMPTIED)) jest.doMock(name, () => lists);
  jest.isolateModules(() => (loaded = jest.requireActual(`../../src/${path}`)));
  for (const name of Object.keys(EMPTIED)) jest.dontMock(name);
  return loaded;
}
