// A rule file's @TREE. Each node is its depth and then, for each state of one cell, the node that comes
// next or, at depth 1, the result. The last node is the root.
import { quoted } from '../../InputError';
import { MAX_STATES } from './ManyStateRule';
import { numberOf, settingOf, type Section } from './sections';
import type { Definition } from './table';

/** In the order that they are asked about. A tree of four neighbours skips the corners. */
const OFFSETS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
  [0, 0],
] as const;

function readNodes(section: Section, states: number, rootDepth: number): number[][] {
  const nodes: number[][] = [];
  const depths: number[] = [];
  const lines = section.lines.filter(({ text }) => !/^num_(states|neighbors|nodes)\s*[:=]/i.test(text));
  for (const { text, fault } of lines) {
    const [depth, ...next] = /^[\d\s]+$/.test(text) ? text.split(/\s+/).map(Number) : [];
    if (next.length !== states) throw fault(`${quoted(text)} is not a node, which is ${states + 1} numbers`);
    if (depth < 1 || depth > rootDepth) throw fault(`a node's depth must be from 1 to ${rootDepth}`);
    const wrong = next.find((entry) => (depth === 1 ? entry >= states : depths[entry] !== depth - 1));
    if (wrong !== undefined)
      throw fault(
        depth === 1 ? `there is no state ${wrong}` : `${wrong} is not an earlier node of depth ${depth - 1}`,
      );
    nodes.push(next);
    depths.push(depth);
  }
  const { line, value } = settingOf(section, 'num_nodes');
  if (Number(value) !== nodes.length)
    throw line.fault(`num_nodes is ${quoted(value)}, but the tree has ${nodes.length}`);
  if (depths.at(-1) !== rootDepth)
    throw (lines.at(-1) ?? line).fault(`the last node must have depth ${rootDepth}`);
  return nodes;
}

export function readTree(section: Section): Definition {
  const states = numberOf(section, 'num_states', 2, MAX_STATES);
  const { line, value } = settingOf(section, 'num_neighbors');
  if (value !== '4' && value !== '8') throw line.fault(`num_neighbors must be 4 or 8, not ${quoted(value)}`);
  const offsets = OFFSETS.slice(8 - Number(value));
  return {
    states,
    offsets,
    compile() {
      const nodes = readNodes(section, states, offsets.length);
      return (around) => offsets.reduce((node, [dx, dy]) => nodes[node][around(dx, dy)], nodes.length - 1);
    },
  };
}
