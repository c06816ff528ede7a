// A description is read with every request, so a game takes only so much of one.
import type { About } from '../life/pattern/World';

const MAX_NAME = 200;
const MAX_COMMENTS = 256 * 1024;

export function trimmed({ name, author, comments }: About): { about: About; notices: string[] } {
  let length = 0;
  const kept = comments.filter((line) => (length += line.length + 1) <= MAX_COMMENTS);
  const notices = [
    Math.max(name.length, author.length) > MAX_NAME &&
      `The name or author was cut to ${MAX_NAME} characters.`,
    length > MAX_COMMENTS && `Only the first ${MAX_COMMENTS / 1024} KB of comments were kept.`,
  ].filter((notice) => notice !== false);
  return {
    about: { name: name.slice(0, MAX_NAME), author: author.slice(0, MAX_NAME), comments: kept },
    notices,
  };
}
