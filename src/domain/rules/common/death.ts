import { isImmortal } from '../actor.js';
import type { DeedRules } from '../deed-rules.js';
import { deathFacts, type DeathFacts } from '../facts.js';
import type { Kill } from '../kill.js';

const NOBODY_NEAR: Omit<Kill<never>, 'victim'> = {
  victor: null,
  striker: null,
  partners: [],
  bystanders: [],
  nearby: [],
  holyGround: false,
  ranged: false,
  choices: {},
};

/** `enforceRules` checks that an immortal's death has `override`, which is not one of the facts. */
export const DEATH_RULES: DeedRules<DeathFacts> = {
  name: 'death',
  schema: deathFacts,
  describe: ({ character }, nameOf) => `the death of ${nameOf(character)}`,
  judge(scene, facts, { actor }) {
    const victim = actor(facts.character);
    if (isImmortal(victim)) {
      const why = 'which counts as a beheading with no victor and nobody near';
      scene.ruling('C6', `${victim.name} meets a final end without a sword, ${why}.`);
      scene.ruleset.beheading.disperse(scene, { ...NOBODY_NEAR, victim });
    } else {
      scene.step('C6', `${victim.name} dies and stays dead. No Quickening moves.`);
    }
    // A verdict's killer has taken a head, so the deed's killer is left out.
    scene.kill(victim, { killer: null, heir: 'ether' });
  },
};
