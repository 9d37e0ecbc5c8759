import fc from 'fast-check';
import {
  fighter,
  QuickenedDuel,
  swordplay,
} from '../../../../../../test/domain/rules/support/quickened-duel.js';
import { check, sheetSchema } from '../sheet.js';

it('Q10: any legal moves leave the policy a legal move, and valid sheets', () => {
  const upTo = (max: number) => fc.integer({ min: 0, max });
  const sheet = fc.record({
    attributes: fc.record({ strength: upTo(10), dexterity: upTo(10), stamina: upTo(10) }),
    quickening: fc.record({ permanent: upTo(8) }),
    health: fc.record({ damage: upTo(9) }),
    thisScene: fc.record({ unconscious: fc.boolean(), successes: upTo(1) }),
  });
  const picks = fc.array(fc.nat(), { minLength: 40, maxLength: 40 });

  const property = fc.property(sheet, sheet, sheet, upTo(10), picks, (a, b, c, joinsAt, picks) => {
    const duel = QuickenedDuel.of(a, b, {});
    for (const [count, pick] of picks.entries()) {
      if (duel.bout.ending) break;
      if (count === joinsAt) duel.join(fighter('cy', c, { side: 'ann' }));
      const { character, options } = duel.awaited;
      const chosen = swordplay.choose(duel.bout, duel.awaited);
      if (pick % 2 === 0) duel.play(character, chosen.move, {}, chosen.details);
      else duel.play(character, options[(pick >> 1) % options.length]!);
    }
    for (const { id } of duel.fighters)
      expect(check(sheetSchema.parse(duel.sheet(id)))).toEqual([]);
  });

  fc.assert(property, { seed: 1986, numRuns: 40 });
});
