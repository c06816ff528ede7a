// The parts of one row of the ticker, where they lie and in the phase that they share. All have period 30.
//
//      far turn                      Gliders go round the loop clockwise, one place in every 30 generations.
//       ↙    ↖                       Each is a gap in the row: the duplicator copies it, and the copy
//       ↘  loop  ↖                   destroys one spaceship of the gun's unbroken stream.
//         ↘        inverter
//      duplicator ↗
//                 ↘
//      ←  ←     ←   ✕  ←  ←  ← spaceship gun
import { readPattern } from '../../formats/read';
import type { Pattern } from '../../life/pattern/Pattern';

const part = (x: number, y: number, rle: string): Pattern =>
  readPattern(`x = 0, y = 0\n${rle}`).world.pattern.moveTo(x, y);

/**
 * Two Gosper guns. The first, with a block, is Dieter Leithner's duplicator, from the Life Lexicon: a glider that
 * comes in goes on south-east, and leaves a gap in the gun's stream. That stream cancels the second gun's, so
 * each gap lets one glider out to the north-west.
 */
export const DUPLICATOR_AND_INVERTER = part(
  0,
  -10,
  `59b2o$59b2o9$50b3o$40b3o7bo7b3o$42bo8bo5bo3bo$41bo14bo5bo$57bo3bo$58b3o$57bo2bo$57b3o$33b2o21bob2o$32bobo21bobo$
  34bo22bo$24b2o$24b2o$54b2o3b2o$54bobobobo$55b5o$25b3o28b3o$27bo29bo$26bo3$9bobo$7bo3bo5b3o$2o5bo7bobo2bo2b2o$
  2o4bo4bo7b2o2bo2bo30b2o$7bo19bo29b2o$7bo3bo2b3o10bo$9bobo15bo$23bo2bo5b2o$23b2o7bobo$34bo$34b2o!`,
);

/** Three Gosper guns, whose gliders meet to make a lightweight spaceship that flies west. */
export const SPACESHIP_GUN = part(
  48,
  -3,
  `18b2o$18b2o8$50b2o$50b2o2$17b5o$16bob3obo$17bo3bo$18b3o29bo$19bo30bo$49bobo$48b2ob2o$47bo5bo$17bo32bo$
  17bo29b2o3b2o$16bobo5bo$15b2ob2o2bobo$14bo5bo2b2o24b4o$17bo30b2o2bo$14b2o3b2o27b2obo2$49b2o$18bo12bo17bo$
  18bo13bo$19bo10b3o$49b2obob2o$43bo5bo5bo$16b2o24bo7bo3bo$16b2o24b3o6b3o3$17b2o$b2o13b4o11b2o$2ob2o10b2ob2o10b2ob2o$
  b4o11b2o13b4o$2b2o28b2o$52b2o$52b2o$39bo$38b2o$38bobo8bobo$47bo3bo$35b2o10bo$35bo2bo7bo4bo8b2o$27b5o7bo7bo12b2o$
  26bo5bo6bo7bo3bo$26bo3b2o7bo9bobo$27bo7bo2bo$35b2o!`,
);

/** Two buckaroos, which send the loop's gliders back. Here they close the shortest loop. */
export const FAR_TURN = part(
  -35,
  -63,
  `32b2o$32bo$20bobo7bobo$20bo2bo6b2o$11b2o10b2o$11b2o8bo3b2o$16b2o5b2o$15bo4bo2bo$20bobo17$o$3o$3bo$2b2o3$5bo$4b3o$
  3bo3bo$2bob3obo$3b5o11$4b2o$4b2o!`,
);

/** A glider of the loop, on its way to the duplicator. */
export const ENTERING_GLIDER = part(-9, -15, 'bo$2bo$3o!');

export const PERIOD = 30;
/** The cells that a spaceship flies in one period, and a glider, each way, in two. */
export const SPACING = 15;
/** The gliders that the shortest loop holds. */
export const SHORTEST_LOOP = 19;
/** The spaceships' lane, which is five cells high. */
export const LANE_TOP = 35;
export const LANE_HEIGHT = 5;
/** So many periods after a glider enters, the gap that it has made in the stream is one place west of x = 0. */
export const PERIODS_TO_LEAVE = 10;
