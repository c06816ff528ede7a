import { stepInRound } from './round.as';
import { parity, setParity, stepTile } from './step.as';
import { end, flagsFor, isFull, sweep } from './store.as';

/** How many tiles the last generation stepped. */
export let awake: u32 = 1;
/** How many tiles have been stepped in all. */
export let visits: f64 = 0;

/** Tiles are taken in the order of their slots, so that memory is read from front to back. */
function stepGeneration(): void {
  store<u8>(flagsFor(parity), 0);
  let stepped = IS_SHARED ? stepInRound(awake) : 0;
  for (let first: u32 = 0; first < end; first += 16) {
    let woken = i8x16.bitmask(i8x16.neg(v128.load(flagsFor(parity) + first)));
    stepped += popcnt(woken);
    for (; woken; woken &= woken - 1) {
      const tile = first + ctz(woken);
      const bands = load<u8>(flagsFor(parity) + tile);
      store<u8>(flagsFor(parity) + tile, 0);
      inline.always(stepTile(tile, bands));
    }
  }
  awake = stepped;
}

/** Steps until `generations` are done or about `mostVisits` tiles are stepped, and says how many were done. */
export function run(generations: u32, mostVisits: u32): u32 {
  let done: u32 = 0;
  for (let spent: u32 = 0; done < generations && spent < mostVisits && !isFull; done++) {
    sweep();
    stepGeneration();
    if (isFull) break;
    setParity(parity ^ 1);
    // Looking through the flags costs something too.
    spent += awake + 1 + end / 1024;
    visits += awake;
  }
  return done;
}
