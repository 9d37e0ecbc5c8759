import { groundTakesAll } from '../../../../src/domain/rules/common/beheading.js';
import type { Ruleset } from '../../../../src/domain/rules/ruleset.js';
import { narrative } from '../../../../src/domain/rules/rulesets/narrative/narrative.js';

/**
 * A test ruleset in which the verdict, not the facts, decides who dies. Each partner loses 1
 * essence to the victor, and dies on reaching 0. On holy ground, a `mishap` over 50 kills the
 * victor and spares the victim.
 */
export const lethal: Ruleset<{ essence: number }> = {
  ...narrative,
  id: 'lethal',
  rolls: { mishap: 'd100, on holy ground.' },
  beheading: {
    ...narrative.beheading,
    perilous: true,

    holyGround(scene, duel) {
      const { victim, striker } = duel;
      const mishap = scene.roll('mishap', { count: 1, sides: 100 }, ([face]) => face!);
      if (mishap.result <= 50) return groundTakesAll(scene, duel);
      scene.ledger.drain(striker, victim, 'rebirth');
      scene.kill(striker, { killer: victim, heir: victim });
      return 'settled';
    },

    absorb(scene, kill, receiver) {
      narrative.beheading.absorb(scene, kill, receiver);
      for (const partner of kill.partners) {
        const amount = Math.min(1, partner.sheet.essence);
        scene.ledger.transfer({
          from: partner,
          to: receiver,
          pool: 'essence',
          amount,
          reason: 'partner',
        });
        if (partner.sheet.essence === 0) scene.kill(partner, { killer: receiver, heir: receiver });
      }
    },
  },
};
