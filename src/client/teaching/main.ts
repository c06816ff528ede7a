// The entry of the script on the pages for teachers and classes. Each of them works without it.
import { findAll } from '../../viewer/dom';
import { runTogether } from './experiment';
import { keepLive } from './live';

findAll('[data-live]').forEach(keepLive);
findAll<HTMLFormElement>('.clock').forEach(runTogether);

for (const button of findAll('[data-prints]')) {
  button.hidden = false;
  button.addEventListener('click', () => print());
}

// In place, so that the room stays at the generation that it is looking at.
for (const button of findAll('.projector [name=counts]')) {
  button.addEventListener('click', (event) => {
    event.preventDefault();
    button.ariaChecked = `${document.querySelector('life-viewer')!.toggleAttribute('counts')}`;
  });
}
