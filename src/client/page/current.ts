import type { GameDetail } from '../../protocol/detail';
import type { App } from '../App';
import { find, setText } from '../dom';

/** Keeps what the server wrote, in the heading and the panel, from saying what has stopped being true. */
export function keepCurrent(app: App): void {
  const { loop, session, editor, panel, messages } = app;
  let known: GameDetail | undefined;
  const showIdentity = (): void => {
    const isCurrent = !loop.isRunning && known?.generation === `${loop.generation}`;
    setText(find('#identity'), isCurrent ? known!.identity : '');
  };
  const hear = (detail: GameDetail): void => {
    known = detail;
    const title = detail.name || 'Your pattern';
    setText(find('#title'), title);
    document.title = document.title.replace(/^.*(?= · )/, () => title);
    showIdentity();
  };
  // With the server away the panel stays as it is.
  const renew = (): void => void panel.renew().catch(() => {});
  session.opened.listen(renew);
  loop.changed.listen(showIdentity);
  session.heard.listen(hear);
  session.outbox.emptied.listen((detail) => {
    const isRenamed = (detail.name || 'Your pattern') !== find('#title').textContent;
    const hasMoved = detail.generation !== known?.generation || detail.version !== known.version;
    const isRestyled = JSON.stringify(detail.look) !== JSON.stringify(known?.look);
    hear(detail);
    if (isRenamed || isRestyled || (hasMoved && panel.isExploring)) renew();
  });
  session.edited.listen(({ label, population }) => {
    known &&= { ...known, identity: '' };
    showIdentity();
    panel.dropNotices();
    editor.set({ marks: undefined });
    messages.announce(`Done: ${label}. Population ${population}.`);
  });
  session.heard.emit(session.detail);
}
