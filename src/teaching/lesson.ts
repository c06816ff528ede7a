/** The challenges of the ready lesson, which docs/teaching.md takes through 45 minutes. */
export const READY_LESSON = [
  'lonely',
  'just-right',
  'born',
  'crowded',
  'three-in-a-row',
  'still-life',
  'oscillator',
  'vanish-at-3',
  'five-cells',
];
