import { countCarried } from './count-carried.js';

function count(heirs: Record<string, string>) {
  return Object.fromEntries(countCarried(new Map(Object.entries(heirs))));
}

describe('countCarried', () => {
  it('counts those whom a victim carried too', () => {
    const heirs = { kurgan: 'connor', ramirez: 'kurgan', kastagir: 'kurgan', fasil: 'connor' };

    expect(count(heirs)).toEqual({ connor: 4, kurgan: 2 });
  });

  it('gives everyone in a cycle all the others, once', () => {
    expect(count({ a: 'b', b: 'a', c: 'a', d: 'c', e: 'e' })).toEqual({ a: 3, b: 3, c: 1, e: 0 });
  });

  it('follows a chain longer than the stack', () => {
    const chain = Array.from({ length: 20_000 }, (_, n) => [`${n}`, `${n + 1}`] as const);

    expect(countCarried(new Map(chain)).get('20000')).toBe(20_000);
  });
});
