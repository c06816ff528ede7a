import type { Look } from './look';

type Theme = Pick<Look, 'live' | 'dead' | 'previous' | 'showAge'>;

/** Ready sets of colours. The plain one follows the device's light or dark. */
export const THEMES = {
  plain: { live: null, dead: null, previous: null, showAge: false },
  paper: { live: '#2b2622', dead: '#f7efdf', previous: '#e0b98c', showAge: false },
  blueprint: { live: '#f2f8ff', dead: '#12428c', previous: '#4f8fe0', showAge: false },
  meadow: { live: '#ffd95a', dead: '#17402c', previous: '#3f8a55', showAge: false },
  blossom: { live: '#c2255c', dead: '#fff0f3', previous: '#ffb8cb', showAge: false },
  aurora: { live: '#8af5d0', dead: '#070b1e', previous: '#3b2a8c', showAge: true },
} satisfies Record<string, Theme>;

export type ThemeName = keyof typeof THEMES;
