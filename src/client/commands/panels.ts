// The commands that lead to a control in the panel, or to another page. They are loaded with the command list.
import { MENU } from '../../display/menu';
import { THEMES } from '../../display/themes';
import { createElement, find } from '../../viewer/dom';
import type { App } from '../App';
import type { Panel } from '../page/panel/Panel';
import { command, type Command, type Commands } from './Command';

/** By a link, so that the game is stored first. */
export function visit(href: string): void {
  const link = document.body.appendChild(createElement('a', { href }));
  link.click();
  link.remove();
}

/** `direct` are those of them that a key or a button also runs. */
export function panelCommands({ session }: App, panel: Panel, direct: Commands): Commands {
  const show = (label: string, tab: string, control: string, more?: Partial<Command>): Command =>
    command(`${label}…`, '', () => panel.show(tab, control), more);
  const press = (label: string, tab: string, control: string, more?: Partial<Command>): Command =>
    command(label, '', () => panel.press(tab, control), more);
  const ownBoard = { needs: () => (session.detail.challenge ? 'Leave the challenge first' : undefined) };
  const onCard = (label: string, control: string): Command =>
    command(label, '', () => find(`.challenge ${control}`).click(), {
      needs: () => (document.querySelector(`.challenge ${control}`) ? undefined : 'Only in a challenge'),
    });
  const themes = Object.keys(THEMES).map((name) => [
    `theme-${name}`,
    press(`Look: ${name}`, 'view', `[value=${name}]`, { words: 'theme colours' }),
  ]);
  const pages = MENU.slice(1).map(({ label, about, path }) => [
    path,
    command(`${label}: ${about[0].toLowerCase()}${about.slice(1)}`, '', () => visit(path)),
  ]);

  return {
    patterns: show('Start from a pattern', 'patterns', '.favourites button', { words: 'pick' }),
    surprise: press('Surprise me', 'learn', '.starter button', ownBoard),
    write: show('Write a word', 'patterns', '#words-word', { ...ownBoard, words: 'name text ticker' }),
    soup: show('Random cells, by size, density and seed', 'draw', '#random-width', { words: 'soup' }),
    tile: show('Tile an agar', 'draw', '#tiling-pattern'),
    label: direct.label,
    restart: press('Start again', 'draw', '[action^="/restart"] button', { words: 'new game' }),
    learn: show('The four rules', 'learn', '.toy', { words: 'help' }),
    explain: command('Ask about a cell or an object', '', () => panel.show('explore'), {
      words: 'explore why explain',
    }),
    census: show('Take a census', 'explore', '[value=census]', { words: 'count objects' }),
    parent: show('Find what came before', 'explore', '#find-parent', {
      ...ownBoard,
      words: 'parent backward',
    }),
    completion: press('Make it stable', 'explore', '#find-completion', { ...ownBoard, words: 'still life' }),
    graph: show('Population graph', 'explore', '[href^="/population.csv"]', { words: 'csv' }),
    rule: show('Change the rule', 'rules', '[aria-pressed=true], summary', { words: 'birth survival' }),
    'other-rule': show('Type a rule, or choose a well-known one', 'rules', '#settings-rule', {
      words: 'highlife history generations larger',
    }),
    grid: show('Grid size and edges', 'rules', '#settings-width', { words: 'torus klein bounded' }),
    looks: direct.looks,
    ...Object.fromEntries(themes),
    previous: press('Show the previous generation', 'view', '[name=showPrevious]'),
    next: press('Show the next births and deaths', 'view', '[name=showNext]', { words: 'preview' }),
    place: show('Go to a row and column', 'view', '#view-row', { words: 'coordinates cell size' }),
    classic: press('Classic view', 'view', '[name=classic]', { words: 'html grid' }),
    board: press('New board', 'files', '[action^="/boards"] button'),
    save: direct.save,
    load: direct.load,
    fetch: show('Open a link', 'files', '#load-url', { words: 'fetch lifewiki' }),
    share: command('Share', '', () => find('.masthead .share button').click(), { words: 'link embed qr' }),
    rle: press('Download RLE', 'files', '[href^="/game.rle"]', { words: 'export' }),
    picture: press('Download a picture', 'files', '[href^="/game.png"]', { words: 'export png image' }),
    download: show('Download in another format', 'files', '.formats [href^="/game."]', {
      words: 'export gif svg macrocell',
    }),
    ...(direct.record && { record: direct.record }),
    ...Object.fromEntries(pages),
    check: onCard('Check my answer', '#check'),
    hint: onCard('Hint', '#hint'),
    leave: onCard('Leave the challenge', '[action^="/challenges/leave"] button'),
  };
}
