import { given, refusalOf } from '../../../test/domain/rules/support/table.js';
import { narrative } from './rulesets/narrative/narrative.js';
import { ThreeRules } from './three-rules.js';

const table = () =>
  given(narrative)
    .immortal('richie')
    .immortal('xavier')
    .immortal('michael')
    .mortal('horton')
    .mortal('tessa');

describe('C1 one on one', () => {
  it('is broken by an immortal partner', () => {
    const verdict = table().behead({ victim: 'richie', victor: 'xavier', partners: ['michael'] });

    expect(verdict.breaches).toEqual([{ rule: 'one-on-one' }]);
    expect(verdict.steps).toContainEqual(
      expect.objectContaining({ rule: 'C1', text: expect.stringContaining('michael') }),
    );
  });

  it.each([
    ['a bystander', { victim: 'richie', victor: 'xavier', bystanders: { michael: 2 } }],
    ['a mortal helper', { victim: 'richie', victor: 'xavier', partners: ['horton'] }],
    [
      'an immortal who helps a mortal',
      { victim: 'richie', victor: 'horton', partners: ['xavier'] },
    ],
    [
      'two immortals who kill a mortal',
      { victim: 'tessa', victor: 'xavier', partners: ['michael'] },
    ],
  ])('is not broken by %s', (_who, beheading) => {
    expect(table().behead(beheading).breaches).toEqual([]);
  });
});

describe('C2 holy ground', () => {
  it.each([
    ['xavier', 'richie', [{ rule: 'holy-ground' }]],
    ['horton', 'richie', []],
    ['xavier', 'tessa', []],
    [null, 'richie', []],
  ])('when %s beheads %s there, the breaches are %j', (victor, victim, breaches) => {
    expect(table().behead({ victim, victor, holyGround: true }).breaches).toEqual(breaches);
  });

  it('comes before one on one when both are broken', () => {
    const verdict = table().behead({
      victim: 'richie',
      victor: 'xavier',
      partners: ['michael'],
      holyGround: true,
    });

    expect(verdict.breaches).toEqual([{ rule: 'holy-ground' }, { rule: 'one-on-one' }]);
  });
});

describe('C3 only one', () => {
  const validClaim = { gathered: true, won: false, survivors: { total: 0, names: [] } };

  it('lets the last one claim the Prize after the Gathering', () => {
    expect(() => ThreeRules.assertClaimHolds(validClaim)).not.toThrow();
  });

  it.each([
    [{ gathered: false }, 'Gathering has not been declared'],
    [{ won: true }, 'won already'],
    [{ survivors: { total: 3, names: ['Kane', 'Nakano'] } }, 'Kane, Nakano and 1 more'],
  ])('refuses a claim with %j', (flaw, cause) => {
    expect(refusalOf(() => ThreeRules.assertClaimHolds({ ...validClaim, ...flaw }))).toMatchObject({
      code: 'rule-broken',
      rule: 'only-one',
      message: expect.stringContaining(cause),
    });
  });

  it('refuses a claimant who is not immortal', () => {
    expect(refusalOf(() => table().judgeDeed({ kind: 'prize', character: 'horton' })).rule).toBe(
      'only-one',
    );
  });
});

describe('C4 enforcement', () => {
  it.each([
    ['consequences', false, false],
    ['strict', false, true],
    ['strict', true, false],
  ] as const)('under %s with override %s, refusing is %s', (enforcement, override, refuses) => {
    expect(ThreeRules.refuses(enforcement, override)).toBe(refuses);
  });

  it('names the Rule that was broken', () => {
    const refusal = refusalOf(() => ThreeRules.assertNoBreach([{ rule: 'holy-ground' }]));

    expect(refusal).toMatchObject({ code: 'rule-broken', rule: 'holy-ground' });
  });
});
