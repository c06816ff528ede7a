import { isTyping } from '../../viewer/dom';
import type { App } from '../App';
import type { Panel } from '../page/Panel';

/** Pages that are not secure have no navigator.clipboard, only this older way. */
function copyByCommand(text: string): boolean {
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  addEventListener('copy', supply);
  const isCopied = document.execCommand('copy');
  removeEventListener('copy', supply);
  return isCopied;
}

/** RLE to and from the system's clipboard, and files dropped on the page. */
export class Clipboard {
  /** For the Paste button, where the browser will not let the page read the clipboard. */
  private lastCopied?: string;

  constructor(
    private readonly app: App,
    private readonly panel: Panel,
  ) {
    addEventListener('paste', (event) => {
      if (isTyping(event) || !event.clipboardData) return;
      event.preventDefault();
      this.receive(event.clipboardData);
    });
    const isOurs = (event: DragEvent): boolean =>
      !isTyping(event) && !!event.dataTransfer?.types.includes('Files');
    addEventListener('dragover', (event) => {
      if (isOurs(event)) event.preventDefault();
      app.board.classList.toggle('is-target', isOurs(event));
    });
    addEventListener('dragleave', () => app.board.classList.remove('is-target'));
    addEventListener('drop', (event) => {
      app.board.classList.remove('is-target');
      if (!isOurs(event)) return;
      event.preventDefault();
      this.receive(event.dataTransfer!);
    });
  }

  async write(text: Promise<string>): Promise<void> {
    const { messages } = this.app;
    // Safari wants the write begun during the key press, before the text is ready.
    const write = async (): Promise<void> => {
      const blob = text.then((rle) => new Blob([rle], { type: 'text/plain' }));
      await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    };
    const isCopied = await write().then(
      () => true,
      async () => copyByCommand(await text),
    );
    this.lastCopied = await text;
    messages.tell(
      isCopied ? 'Copied as RLE.' : 'Copied for this page only: the browser kept its clipboard shut.',
    );
  }

  async paste(): Promise<void> {
    const text = (await navigator.clipboard?.readText?.().catch(() => '')) || this.lastCopied;
    if (!text) throw new Error('There is nothing to paste. Copy some cells, or press Ctrl+V.');
    await this.take(text);
  }

  private take(text: string): Promise<void> {
    return this.app.holdStamp('Pasted cells', text, { text });
  }

  private receive(data: DataTransfer): void {
    const [file] = data.files;
    const text = data.getData('text/plain');
    if (file) this.app.attempt(() => this.panel.open(file));
    else if (text.trim()) this.app.attempt(() => this.take(text));
  }
}
