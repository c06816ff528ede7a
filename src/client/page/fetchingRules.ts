import type { Signal } from '../../viewer/Signal';
import type { App } from '../App';

const NOTICEABLE_MS = 500;

/** Says why the board is waiting, if the rare rules are slow to arrive. */
export function showFetchingRules({ session, messages }: App, fetching: Signal<boolean>): void {
  let timer: ReturnType<typeof setTimeout>;
  let note: HTMLElement | undefined;
  const show = (): void => void (note = messages.show('Fetching more rules…'));
  fetching.listen((isFetching) => {
    session.isFetchingRules = isFetching;
    clearTimeout(timer);
    note?.remove();
    if (isFetching) timer = setTimeout(show, NOTICEABLE_MS);
  });
}
