import { hasPostgres, startCluster } from './cluster.cjs';
import { describeWith } from './programs';

export { freePort, PASSWORD, postgresProgram, sqlAt } from './cluster.cjs';

export const describeWithPostgres = describeWith('postgresql', hasPostgres);

/** One cluster for a suite. The object is filled in before the first test. */
export function useCluster(options?) {
  const cluster = {};
  beforeAll(async () => Object.assign(cluster, await startCluster(options)));
  afterAll(() => cluster.remove?.());
  return cluster;
}
