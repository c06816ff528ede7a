import { find } from '../../viewer/dom';
import type { App } from '../App';
import { isSecondClick } from '../input/secondClick';
import { loadScript } from '../loadScript';
import type { Controls } from '../page/Controls';
import { askForLabel } from '../page/labels';
import type { Panel } from '../page/panel/Panel';
import { Picker } from '../page/panel/Picker';
import { videoCommands } from '../video/commands';
import { buildingCommands } from './building';
import { command, type Commands } from './Command';
import type { CommandList, ListParts } from './CommandList';
import { editingCommands } from './editing';
import { playingCommands } from './playing';

/** The dialog opens at once, so that nothing typed while its script loads is lost, not even Enter. */
function listOpener(parts: ListParts): () => Promise<void> {
  const dialog = find<HTMLDialogElement>('#commands');
  let list: CommandList | undefined;
  return async () => {
    find<HTMLInputElement>('input', dialog).value = '';
    dialog.showModal();
    if (list) return list.show();
    let isEntered = false;
    dialog.onkeydown = ({ key, target }) =>
      key !== 'Enter' || target instanceof HTMLButtonElement || !(isEntered = true);
    try {
      const { CommandList } = await loadScript<typeof import('./CommandList')>('commands');
      (list ??= new CommandList(parts)).show(isEntered);
    } catch (error) {
      dialog.close();
      throw error;
    } finally {
      dialog.onkeydown = null;
    }
  };
}

/** The one table behind the keys and the buttons. The command list adds those that only it can run. */
export function commandsOf(app: App, controls: Controls, panel: Panel): Commands {
  const ofBoard = {
    ...playingCommands(app, controls),
    ...editingCommands(app, panel, new Picker(app)),
    ...buildingCommands(app),
  };
  const ofPanel = {
    label: command('Pin or remove a label…', 'K', () => askForLabel(app, panel), {
      words: 'text note caption',
    }),
    looks: command('Looks…', '', () => panel.show('view', '.themes button'), {
      words: 'view theme colours colors trails',
    }),
    save: command('Save…', 'S', () => panel.show('files', '#saves-name')),
    load: command(
      'Load a save or a file…',
      'L',
      () => panel.show('files', '[action*="/load"] :is(button, [type=file])'),
      { words: 'open upload import' },
    ),
    ...videoCommands(app),
  };
  const openList = listOpener({ app, controls, panel, ofBoard, ofPanel, isSecondClick });
  return { ...ofBoard, ...ofPanel, commands: command('Commands', 'Ctrl+K ?', openList) };
}
