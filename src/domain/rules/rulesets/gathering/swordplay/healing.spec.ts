import {
  initiative,
  pool,
} from '../../../../../../test/domain/rules/support/gathering-book-duel.js';
import { GatheringDuel } from '../../../../../../test/domain/rules/support/gathering-bout.js';

const AGAIN = initiative('ann', 'bob');
const rich = (health: object) => ({ health, quickening: { permanent: 6, temporary: 10 } });
const cut = (levels: number) => ({
  'attack:ann': pool(8, 1),
  'damage:ann': pool(7, levels),
  'soak:bob': pool(3, 0),
});
const round = (duel: GatheringDuel, move: string) =>
  duel.play('bob', move).play('ann', 'wait', AGAIN);

describe('healing', () => {
  it.each([
    ['rest', { damage: 4 }, 3, 9],
    ['rest', { headAndNeck: 2 }, 2, 9],
    ['heal', { damage: 4 }, 1, 7],
    ['heal-poison', { poison: 5 }, 0, 7],
    ['guard', { damage: 4 }, 4, 9],
  ])('G7: a round of %s takes %j to %i', (move, health, damage, temporary) => {
    expect(round(GatheringDuel.of({}, rich(health)), move).sheet('bob')).toMatchObject({
      health: { damage },
      quickening: { temporary },
    });
  });

  it('G7: a level heals in five rounds of fighting', () => {
    const duel = GatheringDuel.of({}, rich({ damage: 2 }));

    const damages = Array.from(
      { length: 5 },
      () => round(duel, 'guard').sheet('bob').health.damage,
    );

    expect(damages).toEqual([2, 2, 2, 2, 1]);
  });

  it('G7: an aggravated level takes two points and two undisturbed rounds', () => {
    const begun = () => round(GatheringDuel.of({}, rich({ aggravated: 2 })), 'heal-aggravated');
    const cutShort = begun().play('bob', 'concentrate').play('ann', 'slash', cut(1));

    const sheets = [begun(), round(begun(), 'concentrate'), cutShort].map((duel) =>
      duel.sheet('bob'),
    );

    expect(sheets.map(({ health }) => health.aggravated)).toEqual([2, 1, 2]);
    expect(sheets.map(({ quickening }) => quickening.temporary)).toEqual([7, 7, 7]);
  });

  it('G6: the last point is not on offer', () => {
    expect(
      GatheringDuel.of({}, { health: { damage: 3 }, quickening: { temporary: 2 } }).awaited
        ?.options,
    ).not.toContain('heal');
  });
});

describe('a fighter who is cut down', () => {
  const felled = (levels: number, temporary = 2) =>
    GatheringDuel.of({}, { health: { damage: 3 }, quickening: { permanent: 6, temporary } })
      .play('bob', 'rest')
      .play('ann', 'slash', cut(levels));

  it('G12: can be beheaded before he heals', () => {
    const duel = felled(4, 10).play('bob', 'heal').play('ann', 'behead');

    expect(duel.bout.ending).toMatchObject({ victim: 'bob' });
  });

  it('G7: rises after a round of rest if only Incapacitated', () => {
    expect(felled(4).play('ann', 'wait').condition('bob')).toMatchObject({
      down: false,
      wounds: { damage: 6, penalty: 5 },
    });
  });

  it('G7: lies dead for five rounds if past it', () => {
    const duel = felled(6);
    expect(duel.sheet('bob').health.damage).toBe(7);

    const damages = Array.from(
      { length: 6 },
      () => duel.play('ann', 'wait').condition('bob').wounds.damage,
    );

    expect(damages).toEqual([9, 9, 9, 9, 7, 6]);
  });

  it('G7: lies dead for two if he spends three points', () => {
    const duel = felled(6, 10)
      .play('bob', 'hasten-revival')
      .play('ann', 'wait')
      .play('ann', 'wait');

    expect(duel.condition('bob')).toMatchObject({
      wounds: { condition: 'Incapacitated' },
      pools: { temporary: 6 },
    });
  });
});

describe('Quickening', () => {
  it.each([
    [2, undefined, 4, { stored: 2, rating: 4 }],
    [4, undefined, 6, { stored: 0, rating: 3 }],
    [4, { points: 3 }, 5, { stored: 1, rating: 4 }],
    [-2, undefined, 2, { stored: 2, rating: 4 }],
  ])('G4: draws with %i successes and %j', (successes, details, temporary, sword) => {
    const duel = GatheringDuel.of({}, { quickening: { permanent: 6, temporary: 3 } });

    duel
      .play('bob', 'draw', {}, { details })
      .play('ann', 'wait', { 'draw:bob': pool(4, successes) });

    expect(duel.sheet('bob')).toMatchObject({ quickening: { temporary }, swords: [sword] });
  });

  it('G4: a wound interrupts a draw, at no cost', () => {
    const duel = GatheringDuel.of().play('bob', 'draw').play('ann', 'slash', cut(1));

    expect(duel.condition('bob').pools).toEqual({ permanent: 3, temporary: 3, sword: 4 });
  });

  it.each([
    [undefined, 'bob uses Might for 1 point.', 2],
    [
      { proficiency: 'speed', points: 2, sword: 'sword' },
      'bob uses Speed through the sword for 2 points.',
      1,
    ],
  ])('G15: uses a Proficiency with %j', (details, text, temporary) => {
    const duel = GatheringDuel.of({}, { proficiencies: { Speed: 2, Might: 1 } });

    duel.play('bob', 'use-proficiency', {}, { details }).play('ann', 'wait');

    expect(duel.text).toContain(text);
    expect(duel.sheet('bob').quickening.temporary).toBe(temporary);
  });
});
