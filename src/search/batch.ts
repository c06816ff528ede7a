// The part of a search that a thread does at one go.
import { parseSoupRule, type Plan } from './plan';
import { cellsOfSoup } from './soup';
import { SoupCensus, type Ash } from './SoupCensus';
import { byLifespan, LONG_LIVES, SAMPLES, type LongLife, type SearchResult } from './Tally';

export interface Batch extends Plan {
  /** The search already has enough soups that live this long, so shorter lives are left out. */
  readonly lifespanToBeat: number;
}

interface Candidate {
  readonly soup: string;
  readonly settles: NonNullable<Ash['settles']>;
}

/** A thread keeps its arena and the shapes that it has cached for as long as the rule stays the same. */
let latest: SoupCensus | undefined;

/** Exact lifespans are costly, so the likeliest soups go first and raise the threshold for the rest. */
function longestOf(contenders: Candidate[], counter: SoupCensus, batch: Batch): LongLife[] {
  const lives: LongLife[] = [];
  for (const { soup, settles } of contenders.sort((a, b) => b.settles.latest - a.settles.latest)) {
    if (settles.latest < (lives[LONG_LIVES - 1]?.lifespan ?? 0)) break;
    const lifespan = counter.lifespanOf(cellsOfSoup(soup, batch.symmetry), settles);
    if (lifespan !== undefined) lives.push({ soup, lifespan });
    lives.sort(byLifespan);
  }
  return lives.slice(0, LONG_LIVES);
}

export function searchBatch(batch: Batch): SearchResult {
  const { rule, symmetry, seed, from, soups } = batch;
  const counter = (latest = latest?.rule.name === rule ? latest : new SoupCensus(parseSoupRule(rule)));
  const finds = new Map<string, { apgcode: string; count: number; samples: string[] }>();
  const [contenders, unsettled, puffers]: [Candidate[], string[], string[]] = [[], [], []];

  for (let number = from; number < from + soups; number++) {
    const soup = seed + number;
    const { apgcodes, settles, hasPuffer } = counter.ashOf(cellsOfSoup(soup, symmetry));
    for (const apgcode of apgcodes) {
      let find = finds.get(apgcode);
      if (!find) finds.set(apgcode, (find = { apgcode, count: 0, samples: [] }));
      find.count++;
      if (find.samples.length < SAMPLES && find.samples.at(-1) !== soup) find.samples.push(soup);
    }
    if (!settles) unsettled.push(soup);
    else if (settles.latest >= batch.lifespanToBeat) contenders.push({ soup, settles });
    if (hasPuffer) puffers.push(soup);
  }

  const [objects, longestLived] = [[...finds.values()], longestOf(contenders, counter, batch)];
  return {
    rule,
    symmetry,
    seed,
    soups,
    ranges: [{ from, soups }],
    objects,
    longestLived,
    unsettled,
    puffers,
  };
}
