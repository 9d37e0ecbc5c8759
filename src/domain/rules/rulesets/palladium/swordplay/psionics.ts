import { formatCount } from '../../../../text/format.js';
import { formatRoll } from '../format-roll.js';
import { AFFLICTIONS } from '../tables/ongoing.js';
import { PSIONIC_SAVES, type PsionicPower } from '../tables/powers.js';
import { backfires } from './bonuses.js';
import type { Engagement } from './bout.js';
import { rollD20 } from './d20.js';
import type { FighterState } from './fighter-state.js';
import { payForPower } from './powers.js';

const D4 = { count: 1, sides: 4 };

/** P10: Mental Assault or Induce Pain. Returns whoever suffers it, if anyone does. */
export function useAssault(engagement: Engagement, move: PsionicPower): FighterState | undefined {
  const { referee, attacker, defender } = engagement;
  payForPower(referee, attacker, move, 1);
  const target = backfires(attacker) ? attacker : defender;
  const { name, mortal, save = 0 } = target.form;
  if (target === attacker) referee.ruling('P10', () => `The power turns on ${name}.`);

  const needed = PSIONIC_SAVES[mortal ? 'mortal' : 'immortalOrPsychic'];
  const natural = rollD20(referee, 'save', target);
  const resists = natural + save >= needed;
  referee.step('P10', () => {
    const rolled = formatRoll(natural, natural + save);
    return `${name} needs ${needed} to save, rolls ${rolled} and ${resists ? 'resists' : 'succumbs'}.`;
  });
  if (resists) return undefined;

  const affliction = move === 'induce-pain' ? 'pained' : 'assaulted';
  const { attacks, combatRolls } = AFFLICTIONS[affliction];
  const melees =
    affliction === 'pained' ? 1 : referee.roll('duration', attacker.form.slug, D4).result;
  target[affliction] = Math.max(target[affliction], melees);
  target.owed += attacks;
  referee.step('P10', () => {
    const lost = attacks > 0 ? 'initiative and an attack' : 'initiative';
    return `${name} loses ${lost}, and has -${combatRolls} to strike, parry and dodge for ${formatCount(melees, 'melee')}.`;
  });
  return target;
}
