// The entry of the tour editor's script. The open step's form and the viewer show the same moment.
import { ASPECT, type Area } from '../../tours/Tour';
import { find, findAll } from '../../viewer/dom';
import type { LifeViewer } from '../../viewer/element/LifeViewer';
import { keepTypedWords } from './typedWords';

const viewer = find<LifeViewer>('life-viewer');
const start = Number(viewer.dataset.start);
const LOOK_MS = 100;

const fieldOf = (name: string): HTMLInputElement | null =>
  document.querySelector(`[name=step][open] [name=${name}]`);

/** The part of the viewer that has a tour's shape. */
function viewShown(): string {
  const [x, y, width, height] = viewer.area!;
  const across = Math.min(width, height * ASPECT);
  const view = [x + (width - across) / 2, y + (height - across / ASPECT) / 2, across, across / ASPECT];
  return view.map(Math.round).join();
}

/** What the viewer showed when last looked at. Only a change is the author's choice. */
let shown = { generation: 0, view: '' };
/** The generation that the viewer has been sent to, until it gets there. */
let awaited: number | undefined;

function showOpenView(): void {
  const area = (fieldOf('view')?.value ?? '').split(',').map(Number) as unknown as Area;
  if (area.length === 4 && area.every(Number.isFinite) && area[2] > 0 && area[3] > 0) viewer.area = area;
  shown.view = viewShown();
}

function showOpenStep(): void {
  const generation = fieldOf('generation')?.value ?? '';
  showOpenView();
  if (/^\d{1,10}$/.test(generation)) viewer.generation = awaited = start + Number(generation);
  shown.generation = awaited ?? viewer.generation;
}

function copyToOpenStep(): void {
  if (viewer.generation === awaited) awaited = undefined;
  const now = { generation: awaited ?? viewer.generation, view: viewShown() };
  const [generation, view] = [fieldOf('generation'), fieldOf('view')];
  if (generation && now.generation !== shown.generation) generation.value = `${now.generation - start}`;
  if (view && now.view !== shown.view) view.value = now.view;
  shown = now;
}

viewer.addEventListener('load', () => {
  showOpenStep();
  setInterval(copyToOpenStep, LOOK_MS);
  addEventListener('submit', copyToOpenStep, { capture: true });
  // A window of another size shows other cells, which the author has not chosen.
  new ResizeObserver(showOpenView).observe(viewer);
  for (const step of findAll<HTMLDetailsElement>('details[name=step]')) {
    step.addEventListener('toggle', () => step.open && showOpenStep());
    step.addEventListener('change', ({ target }) => {
      if ((target as Element).matches('[name=generation], [name=view]')) showOpenStep();
    });
  }
  // The author has taken over.
  for (const type of ['pointerdown', 'keydown']) viewer.addEventListener(type, () => (awaited = undefined));
});

viewer.addEventListener('tap', (event) => {
  const [{ x, y }, label] = [(event as CustomEvent).detail, fieldOf('label')];
  if (!label) return;
  [fieldOf('column')!.value, fieldOf('row')!.value] = [x, y];
  label.closest('details')!.open = true;
  label.focus();
});

keepTypedWords();
