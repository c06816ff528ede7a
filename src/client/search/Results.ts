import { Idiomorph } from 'idiomorph';
import { spreadsheetOf } from '../../formats/spreadsheet';
import { CSV_NAME, csvRowsOf } from '../../search/csv';
import { headingOf, type Column, type Order } from '../../search/order';
import type { SearchResult } from '../../search/Tally';
import { outlineOf, viewOfSearch, type FindRow, type SearchView, type SoupButton } from '../../search/view';
import { createElement, find, findAll, setText } from '../../viewer/dom';
import { isSecondClick } from '../input/secondClick';

/** Patches in place, so that the focus and a press in progress survive. */
const morph = (parent: Element, children: Element[]): unknown =>
  Idiomorph.morph(parent, children, { morphStyle: 'innerHTML' });

/** The ids match each element with its next version, wherever that has moved. */
function fromTemplate(template: string, id: string, soups: readonly SoupButton[]): Element {
  const element = document.importNode(find<HTMLTemplateElement>(template).content.firstElementChild!, true);
  for (const { source, label } of soups) {
    const properties = { id: `${id}-${source}`, name: 'pattern', value: source, textContent: label };
    find('.chips', element).append(createElement('button', properties));
  }
  return Object.assign(element, { id });
}

function rowOf({ apgcode, name, count, action, soups }: FindRow): Element {
  const row = fromTemplate('#blank-row', apgcode, soups);
  Object.assign(find('th button', row), { id: `${apgcode}-first`, value: soups[0].source });
  for (const button of findAll('button', row)) button.setAttribute('formaction', action);
  const { viewBox, path, dying } = outlineOf(apgcode);
  find('svg', row).setAttribute('viewBox', viewBox);
  find('path', row).setAttribute('d', path);
  find('path + path', row).setAttribute('d', dying);
  setText(find('.code', row), apgcode);
  setText(find('b', row), name);
  setText(find('.count', row), count);
  return row;
}

function listOf({ heading, soups }: SearchView['lists'][number], at: number): Element {
  const section = fromTemplate('#blank-list', `list-${at}`, soups);
  setText(find('h2', section), heading);
  return section;
}

/** The table of objects and the lists of soups, for a search that runs in this page. */
export class Results {
  private readonly form = find<HTMLFormElement>('#finds');
  private readonly table = find('table', this.form);
  private readonly csv = find<HTMLAnchorElement>('#csv');
  private readonly orderForm = find('#order');
  private result?: SearchResult;
  order = this.orderForm.dataset.order as Order;

  constructor(onSorted: () => void) {
    this.orderForm.addEventListener('submit', (event) => {
      // Until this page has searched, the table is the server's to sort.
      if (!this.result) return;
      event.preventDefault();
      this.order = (event.submitter as HTMLButtonElement).value as Order;
      this.show(this.result, true);
      onSorted();
    });
    this.form.addEventListener('click', (event) => isSecondClick(event) && event.preventDefault());
    this.csv.addEventListener('click', () => this.prepareCsv());
  }

  /** Hides the results, before a search with other settings. */
  clear(): void {
    this.form.hidden = true;
    // Soups open in a new tab, since leaving the page would end the search.
    this.form.target = '_blank';
  }

  show(result: SearchResult, isUrgent: boolean): SearchView {
    const view = viewOfSearch((this.result = result), this.order);
    const { form, table } = this;
    form.hidden = false;
    table.hidden = view.rows.length === 0;
    find<HTMLInputElement>('[name=rule]', form).value = result.rule;
    setText(find('#summary'), view.summary);
    setText(find('#left-out'), view.leftOut);

    // A button must not move while the pointer is over it.
    const isHovered =
      matchMedia('(hover: hover)').matches && form.querySelector(':is(.chips, tbody button):hover');
    if (isHovered && !isUrgent) return view;
    for (const heading of findAll('[data-column]', table)) {
      const { ariaSort, next } = headingOf(heading.dataset.column as Column, this.order);
      heading.setAttribute('aria-sort', ariaSort);
      find<HTMLButtonElement>('button', heading).value = next;
    }
    morph(find('tbody', table), view.rows.map(rowOf));
    morph(find('#lists'), view.lists.map(listOf));
    return view;
  }

  /** Until this page has searched, the link leads to the server's own result. */
  private prepareCsv(): void {
    if (!this.result) return;
    URL.revokeObjectURL(this.csv.href);
    this.csv.href = URL.createObjectURL(
      new Blob([spreadsheetOf(csvRowsOf(this.result))], { type: 'text/csv' }),
    );
    this.csv.download = `${CSV_NAME}.csv`;
  }
}
