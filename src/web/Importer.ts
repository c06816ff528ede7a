import { fetchFile, USUAL_FETCH, type FetchOptions } from '../files/fetchFile';
import { parseLink, patternFileOf } from '../files/links';
import type { Opened } from '../play/Catalogue';
import { KeyedSemaphore } from '../workers/KeyedSemaphore';
import { WorkStopped, type Control, type Workers } from '../workers/Workers';

/** Each may hold a file of the largest size. */
const IMPORTS_AT_ONCE = 8;

/** Opens patterns from links. */
export class Importer {
  private readonly semaphore = new KeyedSemaphore(IMPORTS_AT_ONCE);

  constructor(
    private readonly workers: Workers,
    private readonly options: Partial<FetchOptions> = {},
  ) {}

  async open(link: string, control: Control): Promise<Opened> {
    const { signal } = control;
    const url = patternFileOf(parseLink(link));
    let leave: (() => void) | undefined;
    try {
      leave = await this.semaphore.acquire('import', signal);
      const bytes = await fetchFile(url, { ...USUAL_FETCH, ...this.options }, signal);
      return await this.workers.run('read', { bytes }, control);
    } catch (error) {
      throw signal?.aborted ? new WorkStopped('cancelled', String(signal.reason), undefined) : error;
    } finally {
      leave?.();
    }
  }
}

declare module 'express-serve-static-core' {
  interface Application {
    importer: Importer;
  }
}
