import { GifReader } from 'omggif';
import { advance } from '../../src/engine/Simulation';
import { readPattern } from '../../src/formats/read';
import { raster } from '../../src/life/pattern/raster';
import { drawPicture } from '../../src/pictures/draw';
import { named, under } from '../analysis/worlds';
import { drawn, GLIDER } from '../support/pictures';

const gifOf = (world, options?) => new GifReader(drawPicture('gif', world, options).bytes);

/** Each frame as one digit a pixel: 1 for the live colour, 2 for a grid line. */
function framesOf(gif) {
  return Array.from({ length: gif.numFrames() }, (_, frame) => {
    const pixels = new Uint8Array(gif.width * gif.height * 4);
    gif.decodeAndBlitFrameRGBA(frame, pixels);
    const reds = pixels.filter((_, at) => at % 4 === 0);
    return reds.map((red) => (red === 0x0f ? 1 : red === 0xff || red === 0 ? 0 : 2)).join('');
  });
}

const liveIn = (frame) => frame.replace(/[02]/g, '').length;

test.each([
  ['block', 1],
  ['blinker', 2],
  ['pentadecathlon', 15],
  ['glider', 4],
  ['loafer', 7],
  ['gosper-glider-gun', 30],
  ['simkin-glider-gun', 120],
])('the GIF of %s is one period, %i frames, and the next would be the first', (name, period) => {
  const gif = gifOf(named(name), { cellSize: 1 });
  expect([gif.numFrames(), gif.loopCount()]).toEqual([period, 0]);
  const frames = framesOf(gifOf(named(name), { cellSize: 3, gridLines: true, frames: period + 1 }));
  expect(frames[period]).toBe(frames[0]);
  expect(new Set(frames).size).toBe(period);
});

test.each(['Life', 'Life:T8,8'])('a spaceship under %s is whole in every frame', (rule) => {
  const world = advance(under(rule, drawn(GLIDER)), 9n);
  expect(framesOf(gifOf(world, { cellSize: 4, frames: 40 })).map(liveIn)).toEqual(Array(40).fill(5 * 16));
});

test('a gun’s stream has filled the window that is asked for', () => {
  const window = { x: 0n, y: 0n, columns: 200, rows: 200, scale: 0 };
  const gun = named('gosper-glider-gun');
  const [first] = framesOf(gifOf(gun, { window, cellSize: 1 }));
  expect(first).toBe(raster(advance(gun, 3000n).pattern, window).join(''));
});

test('anything else has sixty generations, all in view', () => {
  const world = named('r-pentomino');
  const populations = Array.from({ length: 60 }, (_, time) =>
    Number(advance(world, BigInt(time)).pattern.population),
  );
  expect(framesOf(gifOf(world, { cellSize: 1 })).map(liveIn)).toEqual(populations);
});

describe('a step', () => {
  test('is the generations from one frame to the next, and all are in view', () => {
    const world = named('r-pentomino');
    const populations = [0n, 100n, 200n, 300n].map((time) => Number(advance(world, time).pattern.population));
    expect(framesOf(gifOf(world, { cellSize: 1, step: 100, frames: 4 })).map(liveIn)).toEqual(populations);
  });

  test.each([
    ['pentadecathlon', 5, 3],
    ['pentadecathlon', 2, 15],
    ['pentadecathlon', 1e12 + 2, 5],
    ['glider', 6, 2],
    ['loafer', 3, 7],
    ['gosper-glider-gun', 4, 15],
    ['gosper-glider-gun', 30, 1],
  ])('of %s by %i loops in %i frames', (name, step, count) => {
    expect(gifOf(named(name), { cellSize: 1, step }).numFrames()).toBe(count);
    const frames = framesOf(gifOf(named(name), { cellSize: 3, step, frames: count + 1 }));
    expect([frames[count], new Set(frames).size]).toEqual([frames[0], count]);
  });

  test('shows the phases that it lands on', () => {
    const every = framesOf(gifOf(named('pulsar'), { cellSize: 1 }));
    expect(framesOf(gifOf(named('pulsar'), { cellSize: 1, step: 5 }))).toEqual(
      [0, 2, 1].map((at) => every[at]),
    );
  });

  test.each([0, -1, 1.5, NaN, 2 ** 41])('of %d is refused', (step) => {
    expect(() => gifOf(named('glider'), { step })).toThrow('The step must be a whole number');
  });
});

test('takes a delay and a clear background, which is wiped between frames', () => {
  const frame = gifOf(named('blinker'), { delay: 250, dead: null }).frameInfo(1);
  expect(frame).toMatchObject({ delay: 25, transparent_index: 0, disposal: 2 });
});

test('gives no picture if the watcher stops it', () => {
  expect(() => drawPicture('gif', named('acorn'), {}, { watcher: () => false })).toThrow('stopped');
});

describe('a pattern that outgrows the budget', () => {
  // One cell becomes a square whose side grows by 200 each generation.
  const world = readPattern('x = 1, y = 1, rule = R100,C0,M1,S1..40401,B1..40401,NM\no!').world;
  const tight = { memoryBytes: 32 * 2 ** 20 };
  afterEach(() => jest.restoreAllMocks());

  test('gets the frames that fit its memory, and a notice; a stated length is refused', () => {
    jest.spyOn(Date, 'now').mockReturnValue(0);
    const { bytes, notices } = drawPicture('gif', world, { cellSize: 0.125 }, tight);
    const gif = new GifReader(bytes);
    const count = gif.numFrames();
    expect(notices).toEqual([expect.stringContaining(`has ${count} frames, not 60`)]);
    expect(count).toBeGreaterThan(2);
    const side = (at) => Math.floor((100 * at) / 8) + Math.ceil((100 * at) / 8) + 1;
    expect(framesOf(gif).map(liveIn)).toEqual(Array.from({ length: count }, (_, at) => side(at) ** 2));
    expect(() => drawPicture('gif', world, { frames: 60 }, tight)).toThrow(`${count} frames, not 60`);
  });

  test.each(['Life', 'Life:T64,64'])('under %s, only a GIF of no stated length runs out of time', (rule) => {
    let now = 0;
    jest.spyOn(Date, 'now').mockImplementation(() => (now += 100));
    const acorn = under(rule, named('acorn').pattern);
    const { bytes, notices } = drawPicture('gif', acorn, { cellSize: 1 });
    expect(notices).toEqual([
      expect.stringContaining(`has ${new GifReader(bytes).numFrames()} frames, not 60`),
    ]);
    expect(gifOf(acorn, { cellSize: 1, frames: 60 }).numFrames()).toBe(60);
  });
});
