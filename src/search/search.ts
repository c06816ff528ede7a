// Shares a search among threads. Batches are added up in order, so that a search which
// is stopped has one unbroken range, and can go on from its end.
import { traitsOf } from '../life/pattern/traits';
import type { Batch } from './batch';
import { parseSoupRule, type Plan } from './plan';
import { Tally, type Range, type SearchResult } from './Tally';

/** Runs `searchBatch`, wherever that may be. */
export type Searcher = (batch: Batch) => Promise<SearchResult>;

export interface SearchControl {
  /** How many batches the searcher can take at once. */
  readonly threads?: number;
  /** How long a batch should take. */
  readonly batchMilliseconds?: number;
  /** Once it is aborted the search gives what it has. The searcher must then finish or fail soon. */
  readonly signal?: { readonly aborted: boolean };
  readonly onProgress?: (tally: Tally) => void;
}

/** A rule explodes if most of these soups cannot be counted. They are the same for every range of one seed. */
const TRIAL: Range = { from: 0, soups: 10 };
/** Rules such as Brian's Brain lose about half, so one that is not plain and loses any is tried for longer. */
const LONG_TRIAL = { soups: 30, lost: 10 };
const MOST_SOUPS = 20_000;

const lostIn = ({ unsettled, puffers }: SearchResult): number => unsettled.length - puffers.length;

async function explodes(
  trial: SearchResult,
  tryFrom: (from: number) => Promise<SearchResult>,
): Promise<boolean> {
  let lost = lostIn(trial);
  if (lost > TRIAL.soups / 2) return true;
  if (lost === 0 || traitsOf(parseSoupRule(trial.rule)).plain) return false;
  for (let from = TRIAL.soups; from < LONG_TRIAL.soups && lost < LONG_TRIAL.lost; from += TRIAL.soups)
    lost += lostIn(await tryFrom(from));
  return lost >= LONG_TRIAL.lost;
}

/** Under a rule that explodes, a search ends after its first few soups. */
export async function runSearch(
  plan: Plan,
  searcher: Searcher,
  control: SearchControl = {},
): Promise<SearchResult> {
  const tryFrom = (from: number): Promise<SearchResult> =>
    runRange({ ...plan, ...TRIAL, from }, searcher, { ...control, onProgress: undefined });
  const trial = await tryFrom(TRIAL.from);
  const few = { ...plan, soups: Math.min(plan.soups, TRIAL.soups) };
  const isTrial = few.from === TRIAL.from && few.soups === TRIAL.soups;
  if (await explodes(trial, tryFrom))
    return { ...(isTrial ? trial : await runRange(few, searcher, control)), explodes: true };
  return isTrial && control.signal?.aborted ? trial : runRange(plan, searcher, control);
}

async function runRange(plan: Plan, searcher: Searcher, control: SearchControl): Promise<SearchResult> {
  const { threads = 1, batchMilliseconds = 200, signal, onProgress } = control;
  const tally = new Tally(plan);
  const end = plan.from + plan.soups;
  /** Results that arrived out of order, by their first soup. */
  const early = new Map<number, SearchResult>();
  let next = plan.from;
  let hasFailed = false;

  async function take(soups: number): Promise<void> {
    const from = next;
    next += soups;
    try {
      early.set(from, await searcher({ ...plan, from, soups, lifespanToBeat: tally.lifespanToBeat }));
    } catch (error) {
      hasFailed = true;
      if (!signal?.aborted) throw error;
    }
    for (let due; (due = early.get(plan.from + tally.soups));) {
      early.delete(plan.from + tally.soups);
      tally.add(due);
    }
    onProgress?.(tally);
  }

  async function keepTaking(): Promise<void> {
    for (let size = 1; next < end && !signal?.aborted && !hasFailed;) {
      const started = Date.now();
      await take(Math.min(size, end - next));
      const fitting = Math.floor((size * batchMilliseconds) / Math.max(1, Date.now() - started));
      size = Math.max(1, Math.min(fitting, 8 * size, MOST_SOUPS));
    }
  }

  await Promise.all(Array.from({ length: threads }, keepTaking));
  return tally.result();
}
