import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { nightlife } from './nightlife.js';

const kurgan = (sheet: object = {}) => given(nightlife).immortal('kurgan', sheet);

describe('advantages and disadvantages', () => {
  it.each([
    ['flashback', 4],
    ['lighter-quickening', 6],
    ['sense-beginning-quickening', 4],
    ['soft-quickening', 10],
  ])('N14: %s costs %i of the maximum', (advantage, cost) => {
    const table = kurgan();

    const verdict = table.act('kurgan', 'buy-advantage', { advantage });

    expect(moved(verdict)).toEqual([`kurgan → spent: ${cost} max`]);
    expect(table.sheet('kurgan').advantages).toEqual([advantage]);
  });

  it.each([
    ['addicted-to-quickening', 8],
    ['allergic-quickening', 12],
    ['body-scar', 12],
    ['immortal-fanaticism', 8],
    ['neck-scar', 5],
    ['slower-regeneration', 12],
    ['strong-quickening', 8],
  ])('N14: %s adds %i, and is bought off at double', (disadvantage, points) => {
    const table = kurgan();
    const before = table.sheet('kurgan');

    const taken = table.act('kurgan', 'take-disadvantage', { disadvantage, ability: 'will' });
    table.act('kurgan', 'buy-off-disadvantage', { disadvantage });

    expect(moved(taken)).toEqual([`source → kurgan: ${points} max`]);
    expect(table.sheet('kurgan')).toEqual({
      ...before,
      quickening: { max: 25 - points, current: 25 },
    });
  });

  it('N14: scars lower abilities and social skills', () => {
    const table = kurgan();

    table.act('kurgan', 'take-disadvantage', { disadvantage: 'neck-scar' });
    table.act('kurgan', 'take-disadvantage', {
      disadvantage: 'body-scar',
      ability: 'dexterity',
      shows: true,
    });

    expect(table.sheet('kurgan').abilities).toMatchObject({ attractiveness: 15, dexterity: 20 });
    expect(table.derived('kurgan').socialPenaltyPercent).toBe(25);
  });

  it.each([
    [20, true],
    [21, false],
  ])('N14: an addict with Will 20 who rolls %i holds back: %s', (roll, passed) => {
    const table = kurgan({ disadvantages: ['addicted-to-quickening'] });

    const { effects } = table.act('kurgan', 'resist-addiction', {}, { rolls: { will: [roll] } });

    expect(effects).toMatchObject([{ passed }]);
  });

  it.each([
    ['buy-advantage', { advantage: 'flashback' }, ['/advantage']],
    ['buy-advantage', { advantage: 'soft-quickening' }, ['/advantage']],
    ['take-disadvantage', { disadvantage: 'strong-quickening' }, ['/disadvantage']],
    ['take-disadvantage', { disadvantage: 'body-scar' }, ['/ability']],
    ['take-disadvantage', { disadvantage: 'neck-scar' }, ['/disadvantage']],
    ['buy-off-disadvantage', { disadvantage: 'neck-scar' }, ['/disadvantage']],
    ['buy-off-disadvantage', { disadvantage: 'strong-quickening' }, ['/disadvantage']],
    ['resist-addiction', {}, undefined],
  ])('N14: %s %j is refused, or, if stored, leaves a valid sheet', (type, input, pointers) => {
    const table = kurgan({
      abilities: { attractiveness: 5 },
      quickening: { max: 9 },
      advantages: ['flashback'],
      disadvantages: ['strong-quickening'],
    });

    expect(refusalOf(() => table.act('kurgan', type, input))).toMatchObject({
      rule: 'N14',
      pointers,
    });
    expect(table.act('kurgan', type, input, { again: true }).warnings).toHaveLength(1);
    expect(nightlife.sheet.safeParse(table.sheet('kurgan')).error).toBeUndefined();
  });
});
