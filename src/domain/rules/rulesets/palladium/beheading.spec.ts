import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { palladium } from './palladium.js';

const withQuickening = (permanent: number, current = permanent) => ({
  quickening: { permanent, current },
});
const duel = (victor: object = {}, victim: object = {}) =>
  given(palladium)
    .immortal('ann', { ...withQuickening(24, 20), ...victor })
    .immortal('bo', { ...withQuickening(30, 7), ...victim });
const kill = { victor: 'ann', victim: 'bo' };

describe('palladium: beheading', () => {
  it("P3: the victor adds both of the victim's pools, in a storm", () => {
    const table = duel();
    const verdict = table.behead(kill);
    expect(table.sheet('ann').quickening).toEqual({ permanent: 54, current: 27 });
    expect(verdict.effects).toContainEqual({
      type: 'storm',
      dice: '30d4',
      radiusFeet: 150,
      radiusMeters: 45.72,
      seconds: 30,
    });
  });

  it('P3: with a mortal victor the ether takes it, whoever stands by', () => {
    const verdict = duel()
      .mortal('cy')
      .behead({ victor: 'cy', victim: 'bo', bystanders: { ann: 1 } });
    expect(moved(verdict)).toEqual(['bo → ether: 30 permanent', 'bo → ether: 7 current']);
  });

  it('P3: skills cost 2, 3, 4 or 5, by who had them', () => {
    const table = duel(
      {
        skills: [
          { name: 'Prowl', percent: 95 },
          { name: 'Writing', percent: 40 },
        ],
      },
      { skills: [{ name: 'prowl' }, { name: 'Disguise', percent: 80 }] },
    );
    const skills = ['PROWL', 'Writing', 'disguise', 'Cooking', 'W.P. Sword', 'wp sword'];
    const verdict = table.behead({ ...kill, choices: { skills } });
    expect(moved(verdict).slice(2)).toEqual(
      [2, 3, 4, 5, 2, 2].map((price) => `ann → spent: ${price} permanent`),
    );
    expect(table.sheet('ann').skills).toEqual([
      { name: 'Prowl', percent: 98, level: 2 },
      { name: 'Writing', percent: 45, level: 2 },
      { name: 'Disguise', level: 1 },
      { name: 'Cooking', level: 1 },
    ]);
    expect(table.sheet('ann').combat.sword).toMatchObject({ level: 3, dodge: 1, powerBlow: 1 });
  });

  it('P3: a skill beyond the means is refused, but stands when judged again', () => {
    const table = duel(withQuickening(2), withQuickening(2));
    const deed = { ...kill, choices: { skills: ['Cooking'] } };
    expect(refusalOf(() => table.behead(deed))).toMatchObject({
      rule: 'P3',
      pointers: ['/choices/skills'],
    });
    expect(table.behead({ ...deed, again: true }).warnings).toHaveLength(1);
    expect(table.sheet('ann').quickening).toEqual({ permanent: 0, current: 0 });
  });

  it('P5: a partner loses up to 10 of each pool, and one with no more dies into the lineage', () => {
    const table = duel().immortal('cy', withQuickening(11, 3)).immortal('di', withQuickening(10));
    const { deaths } = table.behead({ ...kill, partners: ['cy', 'di'] });
    expect(table.sheet('cy').quickening).toEqual({ permanent: 1, current: 0 });
    expect(table.sheet('ann').quickening).toEqual({ permanent: 74, current: 40 });
    expect(
      deaths.map(({ character, killer, heir }) => [character, killer, heir?.character]),
    ).toEqual([
      ['di', 'ann', 'ann'],
      ['bo', 'ann', 'ann'],
    ]);
  });

  it('P5: a bystander is shaken for a melee, and loses nothing', () => {
    const table = duel().immortal('cy', withQuickening(5));
    const { effects } = table.behead({ ...kill, bystanders: { cy: 3 } });
    expect(effects).toContainEqual({
      type: 'shaken',
      character: 'cy',
      attacks: -1,
      combatRolls: -1,
      melees: 1,
    });
    expect(table.sheet('cy').quickening.permanent).toBe(5);
  });

  it('P10: the Storyteller says what the Prize is', () => {
    expect(duel().claimPrize('ann').steps.at(-1)).toMatchObject({
      rule: 'P10',
      text: expect.stringContaining('ann'),
    });
  });

  it.each([
    ['Tao', 2],
    ['Assassin', 3],
  ])('P3: naming Tao raises the style, for a victim with %s at %i points', (style, price) => {
    const table = duel(
      { skills: [], combat: { handToHand: { style: 'Tao' } } },
      { combat: { handToHand: { style } } },
    );
    const verdict = table.behead({ ...kill, choices: { skills: ['tao'] } });
    expect(moved(verdict).at(-1)).toBe(`ann → spent: ${price} permanent`);
    expect(table.sheet('ann')).toMatchObject({
      skills: [],
      combat: { handToHand: { level: 2, parry: 3 } },
    });
  });

  it("P3: the victim's Tao is not sold as an ordinary skill", () => {
    const table = duel({}, { combat: { handToHand: { style: 'Tao' } } });
    expect(
      refusalOf(() => table.behead({ ...kill, choices: { skills: ['Tao'] } })).message,
    ).toContain('learn-tao');
  });
});
