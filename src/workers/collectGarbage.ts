/** V8 does not count shared memory when it decides to collect, so gigabytes of it could pile up unused. */
export function collectGarbage(): void {
  // Loaded only here, since they would slow every thread's start.
  process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc');
  process.getBuiltinModule('node:vm').runInNewContext('gc()');
}
