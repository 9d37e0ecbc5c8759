import { withFace, type Faces } from './faces';

test.each([
  [null, [10, 10]],
  [10, [23, 4]],
])('with %p thrown again, the taps 10, 10, 3 and 4 give %p', (thrownAgain, faces) => {
  const tap = (before: Faces, face: number) => withFace(before, face, thrownAgain);
  expect([10, 10, 3, 4].reduce(tap, [null, null])).toEqual(faces);
});
