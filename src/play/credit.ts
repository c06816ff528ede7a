// What a board is called once the player has saved it.
import type { Renaming } from '../game/Game';
import type { About } from '../life/pattern/World';

/** Comments longer than this are not offered for editing, and are kept as they are. */
export const MAX_EDITED_COMMENTS = 10_000;

export const hasEditableComments = ({ comments }: About): boolean =>
  comments.join('\n').length <= MAX_EDITED_COMMENTS;

/** Whatever is left out stays, and an author who is replaced keeps their credit in the comments. */
export function renamed(before: About, given: Partial<About> & { name: string }, player: string): About {
  const { name, author = before.author, comments = before.comments } = given;
  const isReplaced = before.author && before.author !== author && before.author !== player;
  const credit = isReplaced ? [`Based on ${before.name || 'a pattern'} by ${before.author}.`] : [];
  return { name, author, comments: [...comments, ...credit] };
}

/** What the game itself keeps of a description. Long comments stay only in its snapshots. */
export const briefOf = (about: About): Renaming =>
  hasEditableComments(about) ? about : { name: about.name, author: about.author };
