import fc from 'fast-check';
import { refusalOf } from '../../../../test/domain/rules/support/table.js';
import { Dice } from './dice.js';

const d10 = (count: number) => ({ count, sides: 10 });
const seeded = (seed: string) => new Dice({ seed, supplied: {}, fresh: [] });
const supplied = (memory: number[], fresh = ['memory']) =>
  new Dice({ seed: 's', supplied: { memory }, fresh }, ['memory']);

it('never changes what a seed gives, since stored deeds are judged again with it', () => {
  expect(seeded('there can be only one').roll('memory', d10(8))).toEqual([
    4, 9, 10, 2, 10, 7, 9, 4,
  ]);
});

it('adds dice to a larger pool, and drops the last from a smaller', () => {
  const property = fc.property(fc.string(), fc.string(), fc.nat(20), (seed, name, count) => {
    expect(seeded(seed).roll(name, d10(20)).slice(0, count)).toEqual(
      seeded(seed).roll(name, d10(count)),
    );
  });
  fc.assert(property, { seed: 1536 });
});

it('gives each name its own dice', () => {
  expect(seeded('s').roll('will-victor', d10(12))).not.toEqual(
    seeded('s').roll('will-victim', d10(12)),
  );
});

it('shows every face about as often over many seeds', () => {
  const faces = Array.from(
    { length: 5000 },
    (_, seed) => seeded(String(seed)).roll('memory', d10(1))[0],
  );

  for (let face = 1; face <= 10; face++) {
    expect(Math.abs(faces.filter((shown) => shown === face).length - 500)).toBeLessThan(75);
  }
});

it('rolls the top face of an open die again', () => {
  const faces = seeded('s').roll('gift', { ...d10(500), open: true });

  expect(faces.filter((face) => face % 10 === 0)).toEqual([]);
  expect(Math.max(...faces)).toBeGreaterThan(10);
});

describe("the table's own dice", () => {
  it('are used as given', () => {
    expect(supplied([3, 10]).roll('memory', d10(2))).toEqual([3, 10]);
  });

  it('are topped up or cut when a stored deed is judged again', () => {
    const [, , third] = seeded('s').roll('memory', d10(3));

    expect(supplied([3, 10], []).roll('memory', d10(3))).toEqual([3, 10, third]);
    expect(supplied([3, 10], []).roll('memory', d10(1))).toEqual([3]);
  });

  it.each([[[3]], [[3, 4, 5]], [[0, 4]], [[3, 11]]])(
    'are refused by name as %j for 2d10',
    (faces) => {
      expect(refusalOf(() => supplied(faces).roll('memory', d10(2)))).toMatchObject({
        code: 'invalid-rolls',
        pointers: ['/rolls/memory'],
      });
    },
  );

  it('are refused under a name that the ruleset never rolls', () => {
    expect(refusalOf(() => supplied([], ['luck'])).pointers).toEqual(['/rolls/luck']);
  });
});
