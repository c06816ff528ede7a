import { grouped } from '../../life/notation/numbers';
import { find, setText } from '../dom';
import { getJson, isWorking, post, type JobState } from '../sync/server';

/** The server makes work a job only after a second. */
const FIRST_LOOK_MS = 1100;
const LOOK_MS = 300;

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Shows how the server's long work is going, with its Cancel button. */
export class Progress {
  constructor(private readonly card: HTMLElement) {
    find('button', card).addEventListener('click', () => post('/job/cancel').catch(() => {}));
  }

  async during<T>(work: Promise<T>): Promise<T> {
    let isOver = false;
    const watch = async (): Promise<void> => {
      for (await sleep(FIRST_LOOK_MS); !isOver; await sleep(LOOK_MS)) {
        const job = await getJson<JobState>('/job').catch(() => undefined);
        if (job && !isOver) this.show(job);
      }
    };
    watch();
    try {
      return await work;
    } finally {
      isOver = true;
      this.card.hidden = true;
    }
  }

  async untilIdle(): Promise<void> {
    while (this.show(await getJson('/job'))) await sleep(LOOK_MS);
  }

  private show(job: JobState): boolean {
    const { card } = this;
    const { title = '', reached, fraction } = job;
    card.hidden = !isWorking(job);
    setText(find('h2', card), title);
    setText(find('p', card), reached ? `At generation ${grouped(reached)}` : 'Working');
    const bar = find<HTMLProgressElement>('progress', card);
    if (fraction) bar.value = fraction;
    else bar.removeAttribute('value');
    return isWorking(job);
  }
}
