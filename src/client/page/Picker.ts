import type { PostFields } from '../../protocol/editFields';
import type { App } from '../App';
import { find, findAll } from '../dom';
import { getJson, getSnapshot } from '../sync/server';

const MOST_SHOWN = 300;
const THUMBNAIL = '.png?width=160&height=120&live=14a394&dead=none';

interface Choice {
  readonly name: string;
  readonly kind: string;
  /** What a search looks through. */
  readonly words: string;
  readonly path: string;
  readonly fields: PostFields;
}

type Listed = { slug: string; name: string; kind: string; aliases?: string[] };

const plain = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .trim();

function fromLibrary({ slug, name, kind, aliases = [] }: Listed): Choice {
  const words = plain([name, slug, kind, ...aliases].join(' '));
  return { name, kind, words, path: `/library/${encodeURIComponent(slug)}`, fields: { pattern: slug } };
}

function fromSave({ id, name }: { id: string; name: string }): Choice {
  return { name, kind: 'save', words: plain(name), path: `/saves/${id}`, fields: { save: id } };
}

/** The dialog in which a library pattern or a save is chosen as a stamp. */
export class Picker {
  private readonly dialog = find<HTMLDialogElement>('#picker');
  private readonly search = find<HTMLInputElement>('[type=search]', this.dialog);
  private library?: Choice[];
  private choices: Choice[] = [];

  constructor(private readonly app: App) {
    const form = find('.finder', this.dialog);
    form.addEventListener('input', () => this.list());
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      // What matches nothing may still be an apgcode.
      const typed = this.search.value.trim();
      if (typed) this.choose(this.found()[0] ?? fromLibrary({ slug: typed, name: typed, kind: '' }));
    });
  }

  async open(): Promise<void> {
    const saves = getJson<{ id: string; name: string }[]>('/saves').catch(() => []);
    this.library ??= (await getJson<Listed[]>('/library')).map(fromLibrary);
    this.choices = [...(await saves).map(fromSave), ...this.library];
    this.search.value = '';
    this.list();
    this.dialog.showModal();
    // On a phone the keyboard would cover the pictures.
    if (matchMedia('(pointer: fine)').matches) this.search.focus();
  }

  /** An exact name comes first. */
  private found(): Choice[] {
    const kind = find<HTMLInputElement>(':checked', this.dialog).value;
    const query = plain(this.search.value);
    const isWanted = (choice: Choice): boolean =>
      (!kind || choice.kind === kind) && query.split(' ').every((word) => choice.words.includes(word));
    const isExact = ({ name }: Choice): number => Number(plain(name) === query);
    return this.choices.filter(isWanted).sort((a, b) => isExact(b) - isExact(a));
  }

  private list(): void {
    const [card] = findAll('button', find<HTMLTemplateElement>('template', this.dialog).content);
    const cards = this.found()
      .slice(0, MOST_SHOWN)
      .map((choice) => {
        const button = document.importNode(card, true);
        find<HTMLImageElement>('img', button).src = choice.path + THUMBNAIL;
        button.append(choice.name);
        button.addEventListener('click', () => this.choose(choice));
        return button;
      });
    find('.choices', this.dialog).replaceChildren(...cards);
  }

  private choose({ name, path, fields }: Choice): void {
    this.dialog.close();
    this.app.attempt(async () =>
      this.app.holdStamp(name, (await getSnapshot(`${path}.snapshot`)).bytes, fields),
    );
  }
}
