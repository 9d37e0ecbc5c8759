import {
  initiative,
  pool,
} from '../../../../../../test/domain/rules/support/gathering-book-duel.js';
import {
  fighter,
  QuickenedDuel,
} from '../../../../../../test/domain/rules/support/quickened-duel.js';
import { SimulationReferee } from '../../../duelling/referees.js';
import { TableSwordplay } from '../../../duelling/table-swordplay.js';
import { quickened } from '../quickened.js';

const OUT = { thisScene: { unconscious: true } };
const cut = (levels: number) => ({
  'attack:ann': pool(7, 1),
  'damage:ann': pool(7, levels),
  'soak:bob': pool(3, 0),
});
const felled = (levels: number, permanent = 0) =>
  QuickenedDuel.of({}, { health: { damage: 3 }, quickening: { permanent } })
    .play('bob', 'rest')
    .play('ann', 'slash', cut(levels));

it.each([
  ['rest', 3],
  ['guard', 4],
])('Q7: a round of %s leaves %i of 4 levels', (move, damage) => {
  const duel = QuickenedDuel.of({}, { health: { damage: 4 } })
    .play('bob', move)
    .play('ann', 'wait');

  expect(duel.sheet('bob').health.damage).toBe(damage);
});

it('Q7: the Incapacitated rise after a round, and the unconscious heal but stay down', () => {
  const [incapacitated, out] = [
    felled(4).play('ann', 'wait'),
    felled(5).play('ann', 'wait').play('ann', 'wait'),
  ];

  expect(incapacitated.condition('bob')).toMatchObject({ down: false, wounds: { damage: 6 } });
  expect(out.condition('bob')).toMatchObject({ down: true, wounds: { damage: 6 } });
  expect(out.sheet('bob').thisScene.unconscious).toBe(true);
});

it('Q10: a fighter who is down is beheaded with no roll', () => {
  expect(felled(5).play('ann', 'behead').bout.ending).toEqual({
    outcome: 'beheaded',
    victor: 'ann',
    victim: 'bob',
  });
});

it('Q7: points put the unconscious back in the fight at once', () => {
  const duel = felled(5, 3).play('bob', 'wake');
  expect(duel.awaited.options).toEqual(['rest', 'spend-to-heal', 'boost']);

  duel.play('bob', 'spend-to-heal', {}, { points: 2 }).play('bob', 'guard');

  expect(duel.awaited.options).not.toContain('behead');
});

it('Q7: the unconscious cannot behead in a refereed duel', () => {
  const duel = QuickenedDuel.of(OUT, OUT, {});

  expect(duel.awaited).toEqual({ character: 'bob', options: ['rest', 'wake'] });
  expect(duel.play('bob', 'wake').awaited.options).toContain('behead');
});

it('Q7: nor can one who is knocked out before the stroke', () => {
  const duel = QuickenedDuel.of({ damageBonus: 5 }).join(
    fighter('cy', { ...OUT, quickening: { permanent: 0 } }, { side: 'ann' }),
  );
  duel.play('bob', 'wait').play('ann', 'wait', initiative('ann', 'bob'));

  duel.play('bob', 'behead').play('ann', 'slash', { ...cut(0), 'damage:ann': pool(8, 8) });

  expect(duel.bout).toMatchObject({ round: 3, ending: null });
});

it('Q7: nor in a duel that the table fights', () => {
  const table = new TableSwordplay(quickened);
  const [ann, bob] = [fighter('ann', OUT), fighter('bob')].map((one) => table.formOf(one, {}));

  const awaited = table.awaiting(table.open(new SimulationReferee(''), ann!, bob!));

  expect(awaited.map(({ options }) => options.includes('behead'))).toEqual([false, true]);
});

it('Q10: a mortal neither spends nor heals, and is left Incapacitated at worst', () => {
  const mortal = fighter(
    'bob',
    { health: { damage: 3 }, quickening: { permanent: 0 } },
    { mortal: true },
  );
  const duel = new QuickenedDuel([fighter('ann'), mortal], initiative('ann', 'bob'));
  expect(() => duel.play('bob', 'slash', {}, { willpower: true })).toThrow('cannot spend');

  duel.play('bob', 'rest').play('ann', 'slash', cut(6)).play('ann', 'wait');

  expect(duel.condition('bob')).toMatchObject({ down: true, wounds: { damage: 9 } });
  expect(duel.sheet('bob')).toMatchObject({
    health: { damage: 7 },
    thisScene: { unconscious: false },
  });
});

it('Q10: a stroke that the stakes stop short of the head still cuts', () => {
  const duel = QuickenedDuel.of();
  duel.bout.terms = { stakes: 'first-blood' };

  duel.play('bob', 'rest').play('ann', 'chop-at-neck', cut(7));

  expect(duel.bout.ending?.outcome).toBe('first-blood');
  expect(duel.texts.at(-1)).toContain('wins the duel');
  expect(duel.sheet('bob').health.damage).toBe(2);
});
