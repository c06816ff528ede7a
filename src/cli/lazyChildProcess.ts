// The build gives this to commander in place of node:child_process. Commander needs that module only
// for subcommands in other programs, which we have none of, and loading it slows every start.
export const spawn = (...args: Parameters<typeof import('node:child_process').spawn>): unknown =>
  process.getBuiltinModule('node:child_process').spawn(...args);
