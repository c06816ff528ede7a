/** With commas. It is on the path of every tick, where toLocaleString would be slow. */
export const grouped = (count: bigint | number | string = 0): string =>
  `${count}`.replace(/\B(?=(\d{3})+$)/g, ',');

export const counted = (number: bigint | number | string, noun: string): string =>
  `${grouped(number)} ${noun}${`${number}` === '1' ? '' : 's'}`;
