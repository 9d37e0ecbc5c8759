import {
  BOOK_DUEL,
  initiative,
  pool,
} from '../../../../../../test/domain/rules/support/gathering-book-duel.js';
import {
  GatheringDuel,
  fighter,
} from '../../../../../../test/domain/rules/support/gathering-bout.js';
import { refusalOf } from '../../../../../../test/domain/rules/support/table.js';

const HIT = { 'attack:ann': pool(8, 3) };
const hurting = (levels: number, dice = 7) => ({
  'damage:ann': pool(dice, levels),
  'soak:bob': pool(3, 0),
});
const attacked = (stance: string, attack = 'slash') =>
  GatheringDuel.of().play('bob', stance).play('ann', attack);
const LADDER = [2, 3, 4, 5, 6, 7, 8, 9];

it("G12: the rulebook's duel ends in its beheading", () => {
  const duel = new GatheringDuel([fighter('duncan'), fighter('nefertiri')], BOOK_DUEL.opening);

  const stepsByMove = BOOK_DUEL.moves.map(({ character, move, rolls }) => {
    const made = [...duel.play(character, move, rolls).referee.rolls];
    const results = made
      .filter(([name]) => !name.startsWith('initiative'))
      .map(([, { result }]) => result);
    return [...results, ...(/blocked|parried|takes the head/.exec(duel.text) ?? [])];
  });

  expect(stepsByMove.filter((exchange) => exchange.length > 0)).toEqual([
    [5, 6, 4, 4, 'blocked'],
    [3, 3, 4, 4, 'blocked'],
    [3, 4, 'parried'],
    [5, 5, 'parried'],
    [3, -1, 6, 3, 'takes the head'],
  ]);
  expect(duel.bout).toMatchObject({
    round: 4,
    ending: { outcome: 'beheaded', victor: 'duncan', victim: 'nefertiri' },
  });
  expect(duel.awaited).toBeUndefined();
  expect(duel.sheet('duncan')).toMatchObject({
    quickening: { temporary: 3 },
    health: { damage: 0 },
  });
});

it('G12: a tie for initiative is rolled again, and the loser declares first', () => {
  const tied = { 'initiative:ann': pool(6, 2), 'initiative:bob': pool(6, 2) };

  const duel = GatheringDuel.of(
    {},
    {},
    { ...tied, 'initiative:ann:2': pool(6, -1), 'initiative:bob:2': pool(6, 0) },
  );

  expect(duel.awaited?.character).toBe('ann');
});

describe('attacks', () => {
  it.each([
    ['slash', 4, 0],
    ['thrust', 4, 0],
    ['chop', 4, 0],
    ['slash-at-neck', 2, 2],
    ['thrust-at-neck', 2, 2],
    ['chop-at-neck', 2, 2],
  ])('G12: %s scores %i, and Stamina soaks its damage', (move, result, headAndNeck) => {
    const rolls = { 'attack:ann': LADDER, 'damage:ann': pool(7, 4), 'soak:bob': pool(3, 2) };

    const duel = GatheringDuel.of().play('bob', 'rest').play('ann', move, rolls);

    expect(duel.referee.rolls.get('attack:ann')?.result).toBe(result);
    expect(duel.sheet('bob').health).toMatchObject({ damage: 2, headAndNeck });
    expect(duel.bout.ending).toBeNull();
  });

  it.each([
    ['chop', null],
    ['chop-at-neck', { outcome: 'beheaded', victor: 'ann', victim: 'bob' }],
  ])('G12: three levels from a %s end it with %j', (move, ending) => {
    expect(
      GatheringDuel.of()
        .play('bob', 'rest')
        .play('ann', move, { ...HIT, ...hurting(3) }).bout.ending,
    ).toEqual(ending);
  });

  it('G12: an attack that fails needs no defence', () => {
    const duel = attacked('wait').play('bob', 'parry', { 'attack:ann': pool(8, 0) });

    expect(duel.referee.rolls.has('parry:bob')).toBe(false);
    expect(duel.sheet('bob').health.damage).toBe(0);
  });

  const two = {
    merits: ['two-swords'],
    swords: [
      { name: 'Long', rating: 6, damageBonus: 5 },
      { name: 'Short', rating: 4, damageBonus: 2 },
    ],
  };
  it.each([
    ['the best sword', two, 'slash', undefined, 10, 8],
    ['a named sword', two, 'slash', { sword: 'short' }, 8, 5],
    ["both swords, for twice the weaker's damage", two, 'both-swords', undefined, 8, 10],
    ['both swords at the neck', two, 'both-at-neck', undefined, 8, 10],
    ['Melee, with no sword', { flaws: ['no-sword'] }, 'slash', undefined, 7, 7],
    ['2 dice fewer when Wounded', { health: { damage: 4 } }, 'slash', undefined, 6, 7],
    ['half a pool', {}, 'half-chop', undefined, 4, 7],
    ['half an odd pool, rounded up', { swords: [{ rating: 5 }] }, 'half-thrust', undefined, 5, 7],
    ['the stated dice', {}, 'slash', { dice: 3 }, 3, 7],
  ])('G12: attacks with %s', (_, sheet, move, details, dice, damage) => {
    const rolls = { 'attack:ann': pool(dice, 1), ...hurting(2, damage) };

    const duel = GatheringDuel.of(sheet).play('bob', 'rest').play('ann', move, rolls, { details });

    expect(duel.sheet('bob').health.damage).toBe(2);
  });

  it('G13: two swords strike at once only with the merit', () => {
    expect(GatheringDuel.of({}, { swords: two.swords }).awaited?.options).not.toContain(
      'both-swords',
    );
  });
});

describe('defences', () => {
  it.each([
    ['parry', 8],
    ['dodge', 7],
  ])('G12: a %s holds on equal successes, and not on fewer', (move, dice) => {
    const held = attacked('wait').play('bob', move, { ...HIT, [`${move}:bob`]: pool(dice, 3) });
    const beaten = attacked('wait').play('bob', move, {
      ...HIT,
      [`${move}:bob`]: pool(dice, 2),
      ...hurting(4),
    });

    expect([held, beaten].map((duel) => duel.sheet('bob').health.damage)).toEqual([0, 4]);
  });

  it.each([
    ['wait', 4],
    ['guard', 5],
  ])('G12: a block after %s scores %i', (stance, result) => {
    const duel = attacked(stance).play('bob', 'block', { ...HIT, 'block:bob': LADDER });

    expect(duel.referee.rolls.get('block:bob')?.result).toBe(result);
  });

  it.each([
    ['holds on equal damage', 3, { 'damage:ann': pool(6, 4), 'damage:bob': pool(7, 4) }, 0],
    ['lets the excess through', 3, { ...hurting(5, 6), 'damage:bob': pool(7, 3) }, 2],
    ['is no help if it comes late', 2, hurting(5), 5],
  ])('G12: a block %s', (_, successes, rolls, damage) => {
    const duel = attacked('guard').play('bob', 'block', {
      ...HIT,
      'block:bob': pool(8, successes),
      ...rolls,
    });

    expect(duel.sheet('bob').health.damage).toBe(damage);
  });

  const parried = (winner: string, loser: string) =>
    attacked('wait').play('bob', 'parry', {
      ...HIT,
      'parry:bob': pool(8, 3),
      ...initiative(winner, loser),
    });

  it('G12: one who was parried and loses the initiative parries from the inside, at 7', () => {
    const duel = parried('bob', 'ann').play('ann', 'wait').play('bob', 'slash');
    expect(duel.awaited?.options).toEqual(['inside-parry', 'block', 'dodge', 'no-defence']);

    duel.play('ann', 'inside-parry', { 'attack:bob': pool(8, 1), 'parry:ann': LADDER });

    expect(duel.referee.rolls.get('parry:ann')?.result).toBe(3);
  });

  it('G12: the initiative or a guard brings the blade back into line', () => {
    const first = parried('ann', 'bob').play('bob', 'slash').play('ann', 'wait');
    const guarding = parried('bob', 'ann').play('ann', 'guard').play('bob', 'slash');

    expect(first.awaited?.options).toEqual(['parry', 'block', 'dodge', 'no-defence']);
    expect(guarding.awaited?.options).toEqual(['parry', 'block', 'no-defence']);
  });

  it.each([
    ['parry', { dice: 6 }, { 'parry:bob': pool(6, 3), 'attack:bob': pool(2, 0) }, 0],
    ['no-defence', undefined, { ...hurting(2), 'attack:bob': pool(7, 0) }, 2],
  ])(
    'G12: what %s and wounds leave of a pool goes to the attack',
    (move, details, rolls, damage) => {
      const duel = attacked('thrust').play('bob', move, { ...HIT, ...rolls }, { details });

      expect(duel.bout.round).toBe(2);
      expect(duel.sheet('bob').health.damage).toBe(damage);
    },
  );
});

it.each([
  ['slash', { details: { dice: 9 } }, 'bob has only 8 dice for that.'],
  ['slash', { details: { sword: 'Excalibur' } }, 'bob has no sword named Excalibur.'],
  ['guard', { details: { points: 1 } }, 'The move guard takes no points.'],
  ['slash', { target: 'bob' }, 'The target must be a foe.'],
  ['heal', { details: { points: 2 } }, 'bob can spend only 1 point on that.'],
  ['use-proficiency', { details: { points: 3 } }, 'bob can spend from 0 to 2 points on that.'],
  ['use-proficiency', { details: { proficiency: 'flight' } }, 'bob has no dots in flight.'],
  [
    'use-proficiency',
    { details: { sword: 'sword' } },
    'For Proficiencies, the sword needs a capacity of 4, and has 2.',
  ],
])('refuses %s with %j, and changes nothing', (move, more, message) => {
  const duel = GatheringDuel.of(
    {},
    { health: { damage: 1 }, proficiencies: { speed: 1 }, swords: [{ capacity: 2 }] },
  );
  const before = JSON.stringify(duel.bout);

  expect(refusalOf(() => duel.play('bob', move, {}, more))).toMatchObject({
    code: 'invalid-action',
    message,
  });
  expect(JSON.stringify(duel.bout)).toBe(before);
});
