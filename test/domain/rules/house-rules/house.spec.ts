import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { given, moved, refusalOf } from '../support/table.js';
import { house } from './house.js';

const duel = (options = {}) =>
  given(house, options).immortal('connor').immortal('kane', { spark: 5 });

it('is the example in the guide, with types', () => {
  const compile = (code = '') => transformSync(code, { loader: 'ts', minifyWhitespace: true }).code;
  const guide = readFileSync('docs/programmers/house-rules.md', 'utf8');
  const typed = readFileSync('test/domain/rules/house-rules/house.ts', 'utf8');

  expect(compile(/```js\n(.*?)```/s.exec(guide)?.[1])).toBe(
    compile(typed.replace('../../../../src/index.js', 'quickening')),
  );
});

it('H1: starts with 3 spark, and refuses less than none', () => {
  expect(duel().sheet('connor')).toEqual({ spark: 3 });
  expect(refusalOf(() => duel().immortal('fitz', { spark: -1 }))).toMatchObject({
    rule: 'H1',
    pointers: ['/sheet/spark'],
  });
});

it("H2: gives the victor the victim's spark and a surge", () => {
  const table = duel();

  const verdict = table.behead({ victim: 'kane', victor: 'connor', rolls: { surge: [4] } });

  expect(moved(verdict)).toEqual(['kane → connor: 5 spark', 'source → connor: 4 spark']);
  expect(table.sheet('connor').spark).toBe(12);
});

it.each([
  [{}, 'ether'],
  [{ reachMeters: 60 }, 'connor'],
])('H2: with the options %j and a bystander at 60 m, %s receives', (options, receiver) => {
  const verdict = duel(options).behead({ victim: 'kane', bystanders: { connor: 60 } });

  expect(moved(verdict)[0]).toBe(`kane → ${receiver}: 5 spark`);
});

it('H3: burns spark, but no more than there is', () => {
  const table = duel();

  expect(moved(table.act('connor', 'flare', { points: 2 }))).toEqual(['connor → spent: 2 spark']);
  expect(refusalOf(() => table.act('connor', 'flare', { points: 2 }))).toMatchObject({
    rule: 'H3',
    pointers: ['/points'],
  });
});

it('H4: is felt from 10 m a point', () => {
  expect(duel().ask('kane', 'presence').answer).toEqual({ rangeMeters: 50 });
});
