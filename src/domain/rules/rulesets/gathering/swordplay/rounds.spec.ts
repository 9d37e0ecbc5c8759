import fc from 'fast-check';
import { pool } from '../../../../../../test/domain/rules/support/gathering-book-duel.js';
import {
  GatheringDuel,
  fighter,
  swordplay,
} from '../../../../../../test/domain/rules/support/gathering-bout.js';
import { MAX_ROUNDS, playOut } from '../../../duelling/play-out.js';
import { SimulationReferee } from '../../../duelling/referees.js';
import { check } from '../check.js';
import { sheetSchema } from '../sheet.js';

describe('two against one', () => {
  const outnumbered = (sheet: object = {}) =>
    GatheringDuel.of()
      .join(fighter('cy', sheet, 'ann'))
      .play('bob', 'wait');
  const ORDER = {
    'initiative:ann': pool(6, 3),
    'initiative:cy': pool(6, 2),
    'initiative:bob': pool(6, 1),
  };

  it('G12: a newcomer pays, and the lone fighter shares a pool between two attacks', () => {
    const duel = outnumbered()
      .play('ann', 'wait', ORDER)
      .play('bob', 'wait')
      .play('cy', 'chop-at-neck')
      .play('ann', 'slash');

    duel.play('bob', 'parry', { 'attack:ann': pool(8, 2), 'parry:bob': pool(4, 2) });
    duel.play('bob', 'parry', {
      'attack:cy': pool(8, 2),
      'parry:bob': pool(4, 1),
      'damage:cy': pool(7, 3),
      'soak:bob': pool(3, 0),
    });

    expect(duel.bout.ending).toEqual({ outcome: 'beheaded', victor: 'cy', victim: 'bob' });
    expect(duel.sheet('cy').quickening.temporary).toBe(3);
  });

  it.each([
    [undefined, 'ann'],
    ['cy', 'cy'],
  ])('G12: with the target %s, the lone fighter attacks %s', (target, attacked) => {
    const duel = outnumbered().play('ann', 'wait', ORDER).play('bob', 'slash', {}, { target });

    expect(duel.play('cy', 'wait').play('ann', 'wait').awaited?.character).toBe(attacked);
  });

  it('G6: a newcomer with no point falls', () => {
    expect(outnumbered({ quickening: { temporary: 0 } }).condition('cy').down).toBe(true);
  });
});

describe('the policy', () => {
  it.each([
    ['have no dice', { attributes: { dexterity: 0, wits: 0 }, abilities: {}, swords: [] }],
    ['cannot rise', { health: { headAndNeck: 7 } }],
    ['have no points', { quickening: { temporary: 0 } }],
  ])('runs out of rounds if both %s', (_, sheet) => {
    const { bout } = GatheringDuel.of(sheet, sheet, {});
    const referee = new SimulationReferee('stalemate');

    playOut(swordplay, bout, () => referee);

    expect(bout).toMatchObject({ round: MAX_ROUNDS + 1, ending: null });
  });
});

it('any legal moves leave someone awaited or an ending, plain JSON and valid sheets', () => {
  const upTo = (max: number) => fc.integer({ min: 0, max });
  const sword = (name: string) =>
    fc.record({
      name: fc.constant(name),
      rating: upTo(5),
      capacity: fc.constant(3),
      stored: upTo(3),
    });
  const sheet = fc.record({
    attributes: fc.record({
      strength: upTo(4),
      dexterity: upTo(5),
      stamina: upTo(5),
      wits: upTo(3),
    }),
    quickening: fc.record({ permanent: fc.constant(6), temporary: upTo(12) }),
    health: fc.record({
      aggravated: upTo(2),
      poison: upTo(2),
      headAndNeck: upTo(1),
      damage: fc.constantFrom(5, 5, 5, 6, 7, 9),
    }),
    swords: fc.tuple(sword('long'), sword('short')).chain((both) => fc.subarray(both)),
    merits: fc.constant(['two-swords']),
    proficiencies: fc.record({ speed: upTo(1), might: upTo(1) }),
    powers: upTo(2).map((points) => [{ name: 'might', duelPools: ['sword'], points, rounds: 2 }]),
    roundsOut: fc.constantFrom(0, 0, 0, 2),
  });
  const anyone = fc.oneof(sheet, sheet, fc.constant({}));
  const picks = fc.array(fc.nat(), { minLength: 60, maxLength: 60 });

  const property = fc.property(
    anyone,
    anyone,
    anyone,
    upTo(30),
    picks,
    (a, b, c, joinsAt, picks) => {
      const duel = new GatheringDuel([fighter('a', a), fighter('b', b)], {}, String(picks[0]));
      const referee = new SimulationReferee('any');
      for (const [count, pick] of picks.entries()) {
        if (duel.bout.ending) break;
        if (count === joinsAt) duel.join(fighter('c', c, 'a'));
        const { character, options } = duel.awaited!;
        expect(duel.bout.round * 9).toBeGreaterThan(count);
        const chosen = swordplay.choose(duel.bout, { character, options });
        expect(options).toContain(chosen.move);
        const unstored = structuredClone(duel.bout);
        swordplay.move(referee, unstored, chosen);
        expect(JSON.parse(JSON.stringify(unstored))).toEqual(unstored);

        duel.play(character, options[pick % options.length]!);
        expect(duel.text).not.toMatch(/undefined|null|NaN/);
      }
      for (const { id } of duel.fighters)
        expect(check(sheetSchema.parse(duel.sheet(id)))).toEqual([]);
    },
  );

  fc.assert(property, { seed: 1996, numRuns: 50 });
});

it('plays on a bout that was stored without Willpower, powers or an unpaid entry', () => {
  const sheet = { proficiencies: { Flame: 1 } };
  const duel = GatheringDuel.of(sheet, sheet).play('bob', 'use-proficiency').play('ann', 'slash');
  const added = ['willpower', 'powers', 'powerRounds', 'roundsOut', 'unpaid', 'paid'];
  duel.bout = JSON.parse(JSON.stringify(duel.bout), (key, value) =>
    added.includes(key) ? undefined : value,
  );
  const referee = new SimulationReferee('stored');

  playOut(swordplay, duel.bout, () => referee);

  expect(duel.bout.ending?.outcome).toBe('beheaded');
  expect(check(sheetSchema.parse(duel.sheet('ann')))).toEqual([]);
  expect(duel.sheet('ann')).not.toHaveProperty('willpowerSpent');
});
