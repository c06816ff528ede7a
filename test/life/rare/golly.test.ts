import { explainStateCell } from '../../../src/analysis/states/why';
import { advance } from '../../../src/engine/Simulation';
import { readPattern } from '../../../src/formats/read';
import { parseAnyRule } from '../../../src/life/notation/ruleAndGrid';
import { traitsOf } from '../../../src/life/pattern/traits';
import { ruleOfFile } from '../../../src/life/states/ruleFile/FileRule';
import { library } from '../../library/running';
import { diceFrom, listed, tableOf } from '../../support/states';

const worldOf = (rule, cells) => readPattern(`x = 0, y = 0, rule = ${rule}\n${cells}!`).world;
const later = (world, generations, engine = 'board') =>
  advance(world, BigInt(generations), { engine }).pattern;

test.each([
  ['JvN29', 29, ['jvn29', 'JvN-29']],
  ['Nobili32', 32, ['JvN-32']],
  ['Hutton32', 32, ['modJvN-32']],
  ['LifeInvestigator', 21, ['B3/S23Investigator', 'StateInvestigator']],
  ['B2/S34HInvestigator', 21, ['b2s34hinvestigator', 'Hexagonal Life Investigator']],
])('%s has %i states, each with a name and a colour of its own', (name, states, spellings) => {
  for (const text of [name, ...spellings]) expect(parseAnyRule(text)).toMatchObject({ name, states });
  const rule = parseAnyRule(name);
  const shown = rule.palette.slice(1);
  expect([shown.length, new Set(shown).size]).toEqual([states - 1, states - 1]);
  expect(new Set(shown.map((_, at) => rule.nameOf(at + 1)).filter(Boolean)).size).toBe(states - 1);
});

test.each(['Investigator', 'History', 'Super'])('%s keeps the hexagons of its plain rule', (suffix) => {
  const tilings = ['B2/S34H', 'B2/S34'].map((rule) => traitsOf(parseAnyRule(rule + suffix)).tiling);
  expect(tilings).toEqual(['hexagonal', undefined]);
});

test('a hexagonal table has hexagons', () => {
  const tilingUnder = (shape) => ruleOfFile(tableOf('Shape', shape, 'none', 3, diceFrom(1))).tiling;
  expect(['hexagonal', 'Moore'].map(tilingUnder)).toEqual(['hexagonal', undefined]);
});

// The codes are von Neumann's.
test.each([
  ['10000', 'Arrow right'],
  ['10001', 'Arrow up'],
  ['1001', 'Arrow left'],
  ['1010', 'Arrow down'],
  ['1011', 'Special arrow right'],
  ['1100', 'Special arrow up'],
  ['1101', 'Special arrow left'],
  ['1110', 'Special arrow down'],
  ['1111', 'Confluent'],
])('under JvN29 the pulses %s build: %s', (code, built) => {
  const world = worldOf(
    'JvN29',
    [...code]
      .reverse()
      .map((bit) => 'IM'[bit])
      .join(''),
  );
  expect(world.rule.nameOf(later(world, code.length).stateAt(BigInt(code.length), 0n))).toBe(built);
});

// The populations of generations 0 to 20 are from bgolly 5.1.
test.each([
  [
    'JvN29',
    '.pDQpBL.2pARpAFMP$G.SPM.TBpAERpBOP$pBL.R.pBP.Q.JDP$pBBIU2.VF.pDB2JW$JXK3.PpA.HD.TP$.O.OTpBXJV.pBON$LWpApD3.NHVKEpB$2.2OMJLHCLPDMI$MOKV2.pAIL.I.PU$2.pAJpAE.EUC.N.M',
    [103, 108, 109, 112, 115, 118, 118, 118, 119, 117, 119, 119, 119, 119, 118, 119, 119, 119, 119, 118, 119],
  ],
  [
    'Nobili32',
    'Q.IP.OI2.LJ.PC$O2.AS.pB2OP.TR$MKH.PKSpDHpB.pAIO$DpA.KGRpBN.N2.WM$T2.P2pBN.pGI.MH$.QLU2pA.ILpAOX.M$E2.pFOWJI.IP.HJ$VpAApAUpApC.DTBWO$W.pA.OMDTWVpEMJ$M3.N4.OV2.N',
    [98, 102, 105, 109, 109, 109, 110, 109, 109, 110, 111, 111, 111, 111, 110, 110, 111, 111, 111, 111, 111],
  ],
  [
    'Hutton32',
    'FEFNT.HpC2.D2.pB$PE3.pAMpDBJ3.K$3.pD.XWpApF.pDRJ$NLpA.UO.ML2.PGpG$pAB.MPAFGKGpGO.L$JW.TpG.EpGOpDKM.O$N.JpBpEOJONpCILHL$.2PCpD.HOBO.pC.W$JM2TpBJ.pALpCpB$pAJN.pC.PB.LIpAL',
    [101, 100, 103, 106, 107, 107, 108, 108, 108, 108, 107, 107, 107, 106, 105, 105, 105, 105, 105, 105, 105],
  ],
  [
    'LifeInvestigator',
    '5.A2.A.RAHA$4.A2.N5.Q$2A.2A2.AK.A.PA$5.A2.CD$2A5.A2.A$2.AT3.GA.2A.A$.J4AM2.3A.B$A4.A.A5.A$2A7.A2.2A$3A.2A.A2.A2.A$.IO3A4.EAL$.2A.A.FAS4.A',
    [74, 90, 74, 93, 76, 83, 77, 84, 85, 79, 82, 87, 72, 95, 84, 100, 79, 84, 79, 77, 80],
  ],
])('a soup under %s runs as in Golly, on each engine', (rule, cells, populations) => {
  const world = worldOf(rule, cells);
  expect(populations.map((_, count) => Number(later(world, count, 'tiles').population))).toEqual(populations);
  for (const engine of ['tiles', 'hashlife'])
    expect(listed(later(world, 20, engine))).toEqual(listed(later(world, 20)));
});

describe('in the library', () => {
  const boundsAfter = (slug, generations) =>
    later(library.get(slug).open().world, generations, 'hashlife').bounds;

  test('the wire gains a cell for each code, for ever', () => {
    const [before, after] = [600, 600 + 6e9].map((at) => boundsAfter('growing-wire', at));
    expect([after.width - before.width, after.height]).toEqual([10n ** 9n, 2n]);
  });

  test('the staircase climbs three cells for each three that it goes along', () => {
    const [before, after] = [600, 600 + 41 * 100].map((at) => boundsAfter('staircase-builder', at));
    expect([after.width - before.width, after.height - before.height]).toEqual([300n, 300n]);
  });
});

test.each([
  ['3A$.B', 0n, 'A killer or an inverter is beside it'],
  ['$.H', 0n, 'An egg or an inverter is beside it'],
  ['$3O', 0n, 'a birth needs a neighbour in state 1'],
  ['$DAD$.E', 0n, "It has 3 live neighbours, counting any that are on, and follows Conway's Life"],
  ['$.H', 1n, 'make no difference'],
])('under Investigator, Why names what decides: %s', (cells, y, reason) => {
  expect(explainStateCell(worldOf('LifeInvestigator', cells), { x: 1n, y }).sentence).toContain(reason);
});
