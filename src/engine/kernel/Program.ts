import { shownRule } from '../../life/pattern/background';
import type { Rule } from '../../life/Rule';
import { MAX_PAGES } from './assembler';
import { writeKernel, type Strip } from './kernel';
import { synthesise } from './synthesis';

export interface Memory {
  /** Replaced whenever the memory grows. */
  readonly buffer: ArrayBuffer;
  grow(pages: number): void;
}

/** A global that a module exports. */
export interface Variable<T = number> {
  readonly value: T;
}

// TypeScript declares WebAssembly only together with the DOM.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number; maximum?: number; shared?: boolean }) => Memory;
  Instance: new (module: object, imports: object) => { exports: Record<string, unknown> };
};

const MAX_CACHED_KERNELS = 32;

/** Addresses past 2 GB would reach JavaScript as negative numbers. */
export const MAX_MEMORY_BYTES = 2 ** 31 - 2 ** 20;
export const DEFAULT_MEMORY_BYTES = 2 ** 30;

/** A Program compiled for one rule. It can be posted to another thread. */
export interface Modules {
  readonly engine: object;
  /** For even generations and for odd. */
  readonly kernels: readonly object[];
}

/** What a module imports, beside its memory and its kernels. */
export interface Host {
  readonly ownStart?: number;
  readonly [name: string]: unknown;
}

/** Makes an instance of an engine's module. */
export type Start = <Exports>(host?: Host) => Exports & { memory: Memory };

/** Compiles on first use. */
export function lazyModule(bytes: Uint8Array): () => object {
  let module: object | undefined;
  return () => (module ??= new WebAssembly.Module(bytes));
}

export const sharedMemory = (): Memory =>
  new WebAssembly.Memory({ initial: 1, maximum: MAX_PAGES, shared: true });

export function instantiate<Exports>(
  modules: Modules,
  host: Host = {},
  memory: Memory = new WebAssembly.Memory({ initial: 1 }),
): Exports & { memory: Memory } {
  const env = { memory, own: host.ownStart ?? 0 };
  const [stepEven, stepOdd] = modules.kernels.map(
    (kernel) => new WebAssembly.Instance(kernel, { env }).exports.step,
  );
  const imports = { env, 'host.as': { ...host, stepEven, stepOdd } };
  return { ...(new WebAssembly.Instance(modules.engine, imports).exports as Exports), memory };
}

/** An engine's WebAssembly and the kernels that it calls. Each is compiled on first use. */
export class Program<Exports> {
  private readonly module: () => object;
  private readonly kernels = new Map<string, object>();
  private readonly tables = new WeakMap<Rule, string>();

  constructor(
    bytes: Uint8Array,
    private readonly strip: Strip,
    private readonly isShared: boolean = false,
  ) {
    this.module = lazyModule(bytes);
  }

  /** A new instance with its own memory. It imports `stepEven`, `stepOdd` and whatever `host` holds. */
  start(rule: Rule, host: Host = {}): Exports & { memory: Memory } {
    return instantiate<Exports>(this.compile(rule), host);
  }

  compile(rule: Rule): Modules {
    const kernels = [0n, 1n].map((parity) => this.kernelFor(shownRule(rule, parity)));
    return { kernels, engine: this.module() };
  }

  private kernelFor(rule: Rule): object {
    const table = this.tables.get(rule) ?? rule.table.join('');
    this.tables.set(rule, table);
    let kernel = this.kernels.get(table);
    if (!kernel) {
      if (this.kernels.size === MAX_CACHED_KERNELS) this.kernels.clear();
      kernel = new WebAssembly.Module(writeKernel(this.strip, synthesise(rule), this.isShared));
      this.kernels.set(table, kernel);
    }
    return kernel;
  }
}
