import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { gathering } from './gathering.js';

const cast = () =>
  given(gathering)
    .immortal('mac', { backgrounds: { Flashback: 3 } }, { age: 400 })
    .immortal('numb', { flaws: ['no-buzz'], willpower: 3 })
    .immortal(
      'keen',
      { merits: ['sense-quintessence'], backgrounds: { flashback: 1 } },
      { age: 99 },
    )
    .preImmortal('richie')
    .mortal('tessa');

describe('senses', () => {
  it.each([
    ['mac', 'keen', { senses: true, sensed: true, holyGround: true, quintessence: false }],
    ['mac', 'richie', { senses: true, sensed: false }],
    ['mac', 'tessa', { senses: false, sensed: false }],
    ['numb', 'mac', { senses: false, sensed: true, holyGround: false }],
    ['keen', 'tessa', { quintessence: true }],
  ])('G8: between %s and %s', (who, target, answer) => {
    expect(cast().ask(who, 'sense', { target, distanceMeters: 10 }).answer).toMatchObject(answer);
  });

  it.each([
    ['quintessence', 6],
    ['life', 3],
    ['emotion', 6],
    ['thought', 9],
  ])('G8: finds %s in Willpower 3 at difficulty %i, for a point', (seeking, difficulty) => {
    const probe = (face: number) =>
      cast().act(
        'mac',
        'probe',
        { seeking, target: 'numb' },
        { rolls: { probe: [face, 2, 2, 2, 2, 2] } },
      );

    expect(probe(difficulty).effects).toMatchObject([{ found: true }]);
    expect(probe(difficulty - 1).effects).toMatchObject([{ found: false }]);
    expect(moved(probe(difficulty))).toEqual(['mac → spent: 1 temporary']);
  });

  it('G8: is impossible once resistance takes it past 10', () => {
    const input = { seeking: 'thought', willpower: 3, resists: true };

    const verdict = cast().act('mac', 'probe', input, { rolls: { resist: [6, 7, 2] } });

    expect(Object.keys(verdict.rolls)).toEqual(['resist']);
    expect(verdict.steps.at(-1)).toMatchObject({
      ruling: true,
      text: expect.stringContaining('11'),
    });
  });

  it('G13: Sense Quintessence needs no roll and no point', () => {
    const verdict = cast().act('keen', 'probe', { seeking: 'quintessence' });

    expect([verdict.rolls, verdict.transfers, verdict.effects[0]?.found]).toEqual([{}, [], true]);
  });

  it('G8: gives a mortal a Willpower of 3', () => {
    const { steps } = cast().act('mac', 'probe', { seeking: 'thought', target: 'tessa' });

    expect(steps[1]).toMatchObject({ secret: true, text: expect.stringContaining('difficulty 9') });
  });

  it.each([
    ['G13', 'numb', '/seeking'],
    ['G8', 'mac', '/willpower'],
  ])('%s: refuses a probe of nobody by %s', (rule, who, pointer) => {
    const refusal = refusalOf(() => cast().act(who, 'probe', { seeking: 'life' }));

    expect(refusal).toMatchObject({ rule, pointers: [pointer] });
  });
});

describe('other powers', () => {
  it('G14: a flashback yields a fact for every 2 successes at 8', () => {
    const rolls = { flashback: [8, 9, 10, 7, 7] };

    expect(cast().ask('mac', 'flashback', {}, { rolls }).answer).toEqual({ facts: 1 });
  });

  it('G14: there is no flashback under 100 years', () => {
    expect(refusalOf(() => cast().ask('keen', 'flashback')).rule).toBe('G14');
  });

  it('G15: a mage gains 2 Quintessence a point', () => {
    const table = cast();
    expect(table.ask('mac', 'mage').answer).toEqual({ points: 4, quintessence: 8 });

    const verdict = table.act('mac', 'siphon', { points: 3 });

    expect(verdict.effects).toMatchObject([{ quintessence: 6 }]);
    expect(table.sheet('mac').quickening.temporary).toBe(1);
  });

  it('G15: an immortal breathes underwater, but not in a vacuum', () => {
    const outcome = (where: string) => cast().ask('mac', 'breathing', { where }).answer.outcome;

    expect([outcome('underwater'), outcome('vacuum')]).toEqual(['breathes', 'dies-and-revives']);
  });

  it('G15: the Prize changes no figure', () => {
    const verdict = cast().claimPrize('mac');

    expect(verdict.changes).toEqual([]);
    expect(verdict.steps.at(-1)).toMatchObject({ rule: 'G15', ruling: true });
  });
});

it.each([
  ['G7', 'healing', {}],
  ['G7', 'vampire', {}],
  ['G15', 'mage', {}],
  ['G15', 'breathing', { where: 'underwater' }],
])('%s: the question %s has no answer before First Death', (rule, type, input) => {
  expect(refusalOf(() => cast().ask('richie', type, input))).toMatchObject({ rule });
});
