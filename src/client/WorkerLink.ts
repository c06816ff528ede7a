import type { LocalGame } from './worker/LocalGame';
import type { Call, FrameRequest, Reply } from './worker/messages';

/** The page's line to the LocalGame in its worker. */
export class WorkerLink {
  private readonly worker: Worker;
  private readonly waiting: ((reply: Reply) => void)[] = [];
  private failure?: Reply;

  constructor(url: string) {
    this.worker = new Worker(url);
    this.worker.onmessage = ({ data }) => this.waiting.shift()!(data);
    this.worker.onerror = () => {
      this.failure = { error: 'The board has stopped working. Reload the page.' };
      for (const answer of this.waiting.splice(0)) answer(this.failure);
    };
  }

  call<Method extends keyof LocalGame>(
    method: Method,
    ...values: Parameters<LocalGame[Method]>
  ): Promise<ReturnType<LocalGame[Method]>> {
    return new Promise((resolve, reject) => {
      const answer = (reply: Reply): void =>
        'error' in reply ? reject(new Error(reply.error)) : resolve(reply.result as never);
      if (this.failure) return answer(this.failure);
      const spare = method === 'frame' && (values[0] as FrameRequest).spare;
      this.worker.postMessage({ method, values } satisfies Call, spare ? [spare] : []);
      this.waiting.push(answer);
    });
  }
}
