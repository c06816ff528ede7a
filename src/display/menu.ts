const link = (label: string, about: string, path: string, page: string, icon: string): MenuLink => ({
  label,
  about,
  path,
  page,
  icon,
});

type MenuLink = Readonly<Record<'label' | 'about' | 'path' | 'page' | 'icon', string>>;

/** The site's menu. The command list has the same links. */
export const MENU = [
  link('Play', 'Draw cells, and run them', '/', 'game', 'play'),
  link('Boards', 'Your boards and saves', '/boards', 'boards', 'layout-grid'),
  link('Tours', 'Watch how Life works', '/tours', 'tours', 'route'),
  link('Learn', 'Challenges that check what you make', '/challenges', 'challenges', 'graduation-cap'),
  link('Library', 'Famous patterns, and their stories', '/library', 'library', 'library'),
  link('Collisions', 'Crashes that make things', '/collisions', 'collisions', 'sparkles'),
  link('Search', 'Look for rare objects in random soups', '/search', 'search', 'search'),
  link('Find', 'Run Life backward, or order a spaceship', '/find', 'find', 'telescope'),
  link('Teach', 'Classes, worksheets and experiments', '/classes', 'teachers', 'presentation'),
  link('Join', 'With a code from your teacher, or another device', '/join', 'join', 'users'),
];
