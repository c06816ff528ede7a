import type { Cells, Key } from './cells';

/** Numbered things, in sets that can only merge. */
export class Sets {
  private readonly parents: number[] = [];

  constructor(count: number) {
    for (let member = 0; member < count; member++) this.parents.push(member);
  }

  find(member: number): number {
    const { parents } = this;
    while (parents[member] !== member) member = parents[member] = parents[parents[member]];
    return member;
  }

  merge(a: number, b: number): void {
    this.parents[this.find(a)] = this.find(b);
  }
}

export function partition(cells: Cells, setOf: (at: number) => number): Cells[] {
  const parts = new Map<number, Key[]>();
  cells.forEach((cell, at) => parts.get(setOf(at))?.push(cell) ?? parts.set(setOf(at), [cell]));
  return [...parts.values()];
}
