// Boards for a player who has no pattern in mind.
import { lettered } from '../../game/lettering';
import { Snapshot } from '../../game/Snapshot';
import { InputError } from '../../InputError';
import { ANONYMOUS, worldOf } from '../../life/pattern/World';
import { obeyScript } from '../../play/scripts';
import { surprise as chooseSurprise } from '../../play/surprises';
import { action } from '../action';
import { flag, line, required } from '../fields';
import { viewFor } from '../stage';

const NO_WORD = 'Type a word, such as your name.';

export const surprise = action('Finding a surprise', {}, async (game, _form, req) => {
  await game.replace(await chooseSurprise(req.app.services.catalogue, game.about.name), 'load a surprise');
  obeyScript(game, viewFor(game, req));
});

export const write = action(
  'Writing',
  { word: required(line('The word', 60), NO_WORD), grow: flag('Grow') },
  (game, { word, grow }) => {
    const world = worldOf({ pattern: lettered(word), rule: game.snapshot.laws.rule });
    if (!world.pattern.bounds) throw new InputError(NO_WORD, 'word');
    return game.load(Snapshot.of(world, { ...ANONYMOUS, name: word }), grow);
  },
);
