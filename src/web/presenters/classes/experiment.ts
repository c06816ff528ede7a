// An experiment's results, for its page and its CSV.
import type { Request } from 'express';
import { ruleNameOf } from '../../../life/notation/ruleNames';
import type { Row } from '../../../formats/spreadsheet';
import type { Rule } from '../../../life/Rule';
import { populationGraph } from '../../../pictures/graph';
import { startsOf, type Experiment } from '../../../teaching/experiment';
import { drawDiagram } from './diagram';

/** Every setting is spelt out, so a link still means the same if the usual ones change. */
export function queryOf({ rules, ...rest }: Experiment): URLSearchParams {
  const fields = [...rules.map(({ name }, at) => [`rule${at + 1}`, name]), ...Object.entries(rest)];
  return new URLSearchParams(fields.map(([name, value]): [string, string] => [name, `${value}`]));
}

export const labelOf = (rule: Rule): string =>
  ruleNameOf(rule) === rule.name ? rule.name : `${ruleNameOf(rule)} (${rule.name})`;

/** What views/class/soups.ejs shows: the graph, and each board as it is at the generation `at`. */
export async function experimentResults(
  req: Request,
  experiment: Experiment,
  at: number,
  signal: AbortSignal,
): Promise<object> {
  const [curves, query] = [
    await req.app.services.experiments.curvesOf(experiment, signal),
    queryOf(experiment),
  ];
  const boards = startsOf(experiment).map(async (world, index) => {
    const snapshot = await req.app.services.experiments.boardAt(world, at, signal);
    return {
      label: labelOf(world.rule),
      src: `/experiment/soup.rle?${query}&of=${index + 1}`,
      diagram: await drawDiagram(req, snapshot, world.topology.box!, experiment.size),
      populations: curves[index].map(({ population }) => Number(population)),
    };
  });
  return {
    at,
    query,
    generations: experiment.generations,
    boards: await Promise.all(boards),
    graph: populationGraph(...curves),
  };
}

export async function experimentTable(
  req: Request,
  experiment: Experiment,
  signal: AbortSignal,
): Promise<Row[]> {
  const [{ rules, seed, size, density }, curves] = [
    experiment,
    await req.app.services.experiments.curvesOf(experiment, signal),
  ];
  const settings = [seed, `${size}x${size}`, density];
  const rows = curves[0].map(({ generation }, at) => [
    generation,
    ...curves.map((curve) => curve[at].population),
    ...settings,
  ]);
  return [['generation', ...rules.map(labelOf), 'seed', 'size', 'density'], ...rows];
}
