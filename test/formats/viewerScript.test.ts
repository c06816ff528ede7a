import { readPattern } from '../../src/formats/read';
import { nextGeneration, proseIn, scriptIn } from '../../src/formats/viewerScript';

test.each([
  [
    '[[ AUTOSTART GPS 5 STEP 2 ZOOM 8 X -3 Y 4 STOP 30 LOOP 60 GRID ]]',
    { autostart: true, gps: 5, step: 2, zoom: 8, x: -3, y: 4, stop: 30, loop: 60, grid: true },
  ],
  ['[[ THEME 6 THUMBNAIL autostart Z 12.4 WIDTH 600 ]] prose ZOOM 3', { autostart: true, zoom: 12 }],
  ['[[ ZOOM -4 ]]', { zoom: 0.25 }],
  ['[[ ZOOM 1/2 GPS 1000 ]]', { zoom: 0.5, gps: 60 }],
  ['[[ GRID OFF\nLOOP 8 ]] and [[ STEP 3', { grid: false, loop: 8, step: 3 }],
  ['[[ COLOR GRID Red "a GRID at ZOOM 4" ]]', {}],
  ['[[ ZOOM 4 T 100 ZOOM 16 X 50 LOOP 200 ]]', { zoom: 4, loop: 200 }],
  ['[[ GPS fast STEP 0 STOP -1 ZOOM 0 X NaN LOOP ]]', {}],
  ['See [[Gosper glider gun]] GRID', {}],
])('%s', (comments, script) => expect(scriptIn(comments.split('\n'))).toEqual(script));

test('a script after the pattern counts, and only the words around it are prose', () => {
  const { about } = readPattern(
    '#C Before [[ GRID ]]\n3o!\n#C [[ ZOOM 8\n#C LOOP 4 ]]\n#C After [[Blinker]]',
  );
  expect(scriptIn(about.comments)).toEqual({ grid: true, zoom: 8, loop: 4 });
  expect(proseIn(about.comments)).toBe('Before \nAfter [[Blinker]]');
});

test.each([
  [{}, [103, 106, 109, 112, 115]],
  [{ stop: 5 }, [103, 105, 108, 111, 114]],
  [{ loop: 9 }, [103, 106, 100, 103, 106]],
  [{ stop: 4, loop: 8 }, [103, 104, 107, 100, 103]],
  [{ stop: 6, loop: 5 }, [103, 100, 103, 100, 103]],
])('steps of 3 from 100 under %j', (script, expected) => {
  let now = 100n;
  expect(expected.map(() => Number((now = nextGeneration(script, 100n, now, 3n))))).toEqual(expected);
});
