// The rules of a duel that hold whether the table fights it or the service referees.
import { z } from 'zod';
import { act } from '../../../duelling/table-moves.js';
import { rollWill } from '../checks.js';
import { drainAttacker } from '../holy-ground.js';
import { endPowers } from '../power-limits.js';
import { powerField, stepsField, usePower } from '../powers.js';
import { regenerate } from '../regeneration.js';
import { MAX_POINTS, type NightlifeSheet } from '../sheet.js';
import { ABILITIES, POWERS, WEAPON_BONUSES, type PowerSlug } from '../tables.js';
import { isImmortalFighter, mayUsePower, suffersAllergy, type DuelScene } from './duel-scene.js';
import { stepIn } from './interference.js';

export const HOLY_GROUND = {
  rule: 'N9',
  text: 'On holy ground no power works, wounds heal twice as fast, and an attack takes a Will check.',
};

export const SHARED_ROLLS = {
  'break-off:<slug>': 'N10: d100 against current Quickening, to end the duel early.',
  'step-in:<slug>': "N10: a duellist's d100 against current Quickening, to let a newcomer in.",
  'will:<slug>': 'N9: d100 against Will, to attack on holy ground.',
  'ground-drain:<slug>': 'N9: 1d10 Survival Points that holy ground takes for good.',
  'fate-<n>:<slug>':
    'N13: d100 against current Quickening, for each fact that Quickening Fate seeks.',
  'reroll:<slug>': 'N13: the second d100 of Quickening Luck.',
};

export const powerDetails = {
  power: powerField.optional().describe('For use-power, like the four below.'),
  steps: stepsField.unwrap().optional(),
  bonus: z.enum(WEAPON_BONUSES).optional(),
  ability: z.enum(ABILITIES).optional(),
  facts: z.int().min(1).max(MAX_POINTS).optional(),
};

export const usePowerMove = {
  summary:
    'Pays for a power, once a round and never on holy ground. Unless stated it is the first within reach of Empower Bonded Weapon, Empower Abilities for Strength, and Quickening Fate.',
  takes: Object.keys(powerDetails),
  offered: (scene: DuelScene): boolean =>
    mayUsePower(scene) && defaultPower(scene.actor.sheet) !== undefined,
  perform(scene: DuelScene, details: object): void {
    const use = { power: defaultPower(scene.actor.sheet), ability: 'strength', ...details };
    act(scene, usePower, { ...use, nearImmortal: suffersAllergy(scene) });
    scene.state.usedPowerIn = scene.round;
    if (use.power === 'quickening-luck') scene.state.paidForLuckIn = scene.round;
  },
};

/** The first power that the fighter can pay for. Quickening Fate is the cheapest of all. */
function defaultPower({ bondedWeapon, quickening }: NightlifeSheet): PowerSlug | undefined {
  return (['empower-bonded-weapon', 'empower-abilities', 'quickening-fate'] as const).find(
    (slug) =>
      POWERS[slug].cost <= quickening.current && (!POWERS[slug].needsBondedWeapon || bondedWeapon),
  );
}

/** N9: returns whether the fighter can attack an immortal on holy ground in this round. */
export function checkWill(scene: DuelScene): boolean {
  const { passed, summary } = rollWill(scene, scene.actor);
  if (!passed) scene.state.failedWillIn = scene.round;
  const outcome = passed ? 'can attack' : 'cannot attack this round';
  scene.ruling('N9', `For Will, ${scene.actor.name} ${summary}, and so ${outcome}.`);
  return passed;
}

/** N9: holy ground drains an immortal who attacks a mortal, once in a duel. */
export function punishAttackOnMortal(attacker: DuelScene, victim: DuelScene): void {
  const { holyGround, state, actor } = attacker;
  if (!holyGround || state.drained || !isImmortalFighter(attacker) || isImmortalFighter(victim))
    return;
  state.drained = true;
  drainAttacker(attacker, actor);
}

export function changeGround(scene: DuelScene): void {
  if (scene.holyGround) endPowers(scene, scene.actor, 'N9', 'Holy ground');
}

/** N11: a round is a Battle Turn, which the table may have let pass already by the move `heal`. */
export function endRound(scene: DuelScene, { holdsWounds }: { holdsWounds: boolean }): void {
  const { actor, state, round, holyGround } = scene;
  if (isImmortalFighter(scene) && state.healedIn !== round) {
    const turn = { turns: 1, hours: 0, days: 0, firstTurn: round, onHolyGround: holyGround };
    regenerate(scene, actor, { ...turn, holdsWounds });
  }
  if (state.shutOut) stepIn(scene);
}
