import fc from 'fast-check';
import { findLastHeirs } from './find-last-heirs.js';

const IDS = [...'abcdefgh'];

it('agrees with a walk from each character, cycles included', () => {
  const id = fc.constantFrom(...IDS);
  fc.assert(
    fc.property(fc.array(fc.tuple(id, id)), (links) => {
      const heirs = new Map(links);
      const walk = (start: string) => {
        const chain = new Set([start]);
        for (const one of chain) chain.add(heirs.get(one) ?? one);
        return [start, [...chain].at(-1)] as const;
      };
      expect(findLastHeirs(IDS, heirs)).toEqual(new Map(IDS.map(walk)));
    }),
  );
});

it('follows each link of a long chain once', () => {
  const ids = Array.from({ length: 5000 }, (_, n) => `${n}`);
  const heirs = new Map(ids.slice(1).map((heir, n) => [`${n}`, heir]));
  const get = jest.spyOn(heirs, 'get');

  expect(new Set(findLastHeirs(ids.toReversed(), heirs).values())).toEqual(new Set(['4999']));
  expect(get).toHaveBeenCalledTimes(5000);
});
