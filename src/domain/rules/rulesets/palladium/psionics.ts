import { formatCount } from '../../../text/format.js';
import { isImmortal } from '../../actor.js';
import { formatRoll } from './format-roll.js';
import { isBackfiring, saveBonus } from './modifiers.js';
import { lastAtLeast } from './ongoing.js';
import type { PowerContext, PowerResult } from './power-use.js';
import { MELEE_SECONDS } from './tables/ongoing.js';
import { POWERS, PSIONIC_SAVES, type PsionicPower } from './tables/powers.js';

/** P10: Mental Assault or Induce Pain. After a Backfire, the user is its target (P6). */
export function psionicAttack(context: PowerContext, power: PsionicPower): PowerResult {
  const { scene, user, use } = context;
  const { everyMinutes = 0, effect } = POWERS[power];
  lastAtLeast(user.sheet, `${power}-wait`, everyMinutes * 60);
  const rebounds = isBackfiring(user.sheet);
  if (rebounds) scene.step('P10', `The power turns on ${user.name}.`);
  const target = (rebounds ? user : context.target) ?? null;

  const needed = PSIONIC_SAVES[use.psychic || isImmortal(target) ? 'immortalOrPsychic' : 'mortal'];
  const { result } = scene.roll('save', { count: 1, sides: 20 });
  // A bonus would tell a pre-immortal, who has a sheet, from a mortal.
  const total = result + (isImmortal(target) ? saveBonus(target.sheet, 'psionics') : 0);
  const rolled = `${target?.name ?? 'The target'} needs ${needed} to save, rolls ${formatRoll(result, total)}`;
  if (total >= needed) return { text: `${rolled} and resists.`, resisted: true };

  const lasts = power === 'induce-pain' ? 1 : scene.roll('duration', { count: 1, sides: 4 }).result;
  const affliction = power === 'induce-pain' ? 'pained' : 'assaulted';
  // No time passes on a pre-immortal's sheet, so a penalty there would never end.
  if (isImmortal(target)) lastAtLeast(target.sheet, affliction, lasts * MELEE_SECONDS);
  const text = `${rolled} and suffers for ${formatCount(lasts, 'melee')}. ${effect}`;
  return { text, resisted: false, lasts, unit: 'melee' };
}
