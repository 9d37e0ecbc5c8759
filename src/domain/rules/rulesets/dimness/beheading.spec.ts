import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { dimness } from './dimness.js';

const duel = (john: object, foe: object) =>
  given(dimness).immortal('john', john).immortal('foe', foe);
const rated = (rating: number, points = 0) => ({ quickening: { rating, points } });
const KILL = { victor: 'john', victim: 'foe' };

describe('gaining Quickening', () => {
  it("D2: converts the victim's rating, and loses the unspent points", () => {
    const table = duel(rated(2), rated(4, 5));

    const verdict = table.behead(KILL);

    expect(moved(verdict)).toEqual(['foe → john: 4 rating as 8 points', 'foe → ether: 5 points']);
    expect(table.sheet('john').quickening).toEqual({ rating: 2, points: 8 });
  });

  it.each([
    [1, 3, 1, 1, 5],
    [1, 4, 1, 2, 0],
    [1, 0, 10, 3, 2],
    [1, 500, 1, 13, 34],
    [99, 5000, 1, 100, 4408],
    [100, 5000, 1, 100, 5002],
  ])(
    'D2: rating %i with %i points takes a head of %i: rating %i, %i left',
    (from, held, foe, rating, points) => {
      const table = duel(rated(from, held), rated(foe));

      table.behead(KILL);

      expect(table.sheet('john').quickening).toEqual({ rating, points });
    },
  );

  it('D2: counts each decade once, and buys no level with it', () => {
    const table = duel({}, {});

    table.act('john', 'age', { years: 15 });
    const verdict = table.act('john', 'age', { years: 5005 });

    expect(moved(verdict)).toEqual(['source → john: 501 points']);
    expect(table.sheet('john').quickening).toEqual({ rating: 1, points: 502 });
    expect(verdict.steps).toHaveLength(2);
  });

  it('D2: prices a higher rating', () => {
    const table = duel(rated(2, 8), {});

    expect(table.ask('john', 'cost').answer).toEqual({ points: 12, lacking: 4 });
    expect(table.ask('john', 'cost', { rating: 4 }).answer).toEqual({ points: 30, lacking: 22 });
    expect(refusalOf(() => table.ask('john', 'cost', { rating: 2 })).pointers).toEqual(['/rating']);
  });

  it('D2: experience buys a dot, and a stored purchase takes what there is', () => {
    const table = duel({ skills: { Melee: 3 } }, {});
    const purchase = { trait: 'melee', points: 4 };
    table.act('john', 'gain-experience', { points: 5 });

    table.act('john', 'spend-experience', purchase);
    const refusal = refusalOf(() => table.act('john', 'spend-experience', purchase));
    const rejudged = table.act('john', 'spend-experience', purchase, { again: true });

    expect(refusal).toMatchObject({ rule: 'D2', pointers: ['/points'] });
    expect(rejudged.warnings).toEqual(['That takes 4 experience, and john has 1.']);
    expect(table.sheet('john')).toMatchObject({ skills: { Melee: 5 }, experience: 0 });
  });
});

describe('who receives', () => {
  it('D7: holy ground takes all, and erupts', () => {
    const table = duel({}, { ...rated(9, 3), gifts: [{ name: 'dogs' }] });
    const before = table.sheet('john');

    const verdict = table.behead({ ...KILL, holyGround: true, rolls: { eruption: [7] } });

    expect(moved(verdict)).toEqual(['foe → ground: 9 rating', 'foe → ground: 3 points']);
    expect(verdict.effects[0]).toEqual({ type: 'eruption', vitae: 3150 });
    expect(table.sheet('john')).toEqual({ ...before, health: expect.anything() });
  });

  it('D8: a partner gains nothing, but is marked with the striker', () => {
    const table = duel({}, {}).immortal('amanda');
    const before = table.sheet('amanda');

    const verdict = table.behead({ ...KILL, partners: ['amanda'], rolls: { 'storm:amanda': [1] } });

    const marked = verdict.effects.filter(({ type }) => type === 'rule-breaker');
    expect(marked.map(({ character }) => character)).toEqual(['john', 'amanda']);
    expect(moved(verdict)).toEqual(['foe → john: 1 rating as 2 points']);
    expect(table.sheet('amanda')).toEqual(before);
  });

  it("D8: a mortal's blow gives it to the ether, whoever stands near", () => {
    const table = duel({}, rated(3)).mortal('horton');

    const verdict = table.behead({ victim: 'foe', victor: 'horton', bystanders: { john: 1 } });

    expect(moved(verdict)).toEqual(['foe → ether: 3 rating']);
  });
});
