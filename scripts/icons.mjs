import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

/** The Lucide icons that views name. */
const ICONS = `arrow-right chevron-down chevron-left chevron-right chevron-up chevrons-down chevrons-left
  chevrons-right chevrons-up dices eye folder-open graduation-cap link microscope pause pencil play redo-2
  scan search shapes skip-back sliders-horizontal step-back step-forward trash-2 undo-2 zoom-in zoom-out`;

const STROKE =
  'fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"';
const read = (path) => readFileSync(`node_modules/lucide-static/${path}`, 'utf8');

function symbol(name) {
  const shapes = /<svg[^>]*>(.*)<\/svg>/s.exec(read(`icons/${name}.svg`))[1].replace(/\s+/g, ' ');
  return `<symbol id="${name}" viewBox="0 0 24 24" ${STROKE}>${shapes}</symbol>`;
}

export function buildIcons() {
  const licence = `<!-- Lucide icons. ${read('LICENSE').replace(/-{2,}/g, '')} -->`;
  const symbols = ICONS.split(/\s+/).map(symbol).join('\n');
  mkdirSync('public/build', { recursive: true });
  writeFileSync(
    'public/build/icons.svg',
    `<svg xmlns="http://www.w3.org/2000/svg">${licence}\n${symbols}</svg>\n`,
  );
}
