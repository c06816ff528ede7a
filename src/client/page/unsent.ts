// What is said about edits that the server has not taken.
import { find } from '../../viewer/dom';
import type { Outbox } from '../sync/Outbox';

export function describeRefused({ refused }: Outbox): string {
  const what = refused.length === 1 ? `change (${refused[0].label}) was` : `${refused.length} changes were`;
  return `${refused.at(-1)!.refusal} Your last ${what} not saved.`;
}

export function offerDiscard(button: HTMLElement, outbox: Outbox): void {
  button.addEventListener('click', () => {
    if (!confirm('Discard the changes that have not been saved?')) return;
    outbox.discard(outbox.waiting);
    outbox.flush();
  });
}

/** For the HTML grid, which was made without these edits. It is made again once they have gone. */
export function showOverGrid(outbox: Outbox, markup: Document): void {
  const isWaiting = outbox.waiting.length > 0;
  if (!isWaiting && outbox.refused.length === 0) return;
  const notice = find(isWaiting ? '.unsent.waiting' : '.unsent.refused', markup);
  if (isWaiting) {
    offerDiscard(find('button', notice), outbox);
  } else {
    find('p', notice).textContent = describeRefused(outbox);
    find('.offer', notice).addEventListener('click', () => outbox.applyRefused());
    find('.decline', notice).addEventListener(
      'click',
      () => (outbox.discard(outbox.refused), notice.remove()),
    );
    outbox.emptied.listen(() => location.reload());
  }
  find('.stage').append(notice);
}
