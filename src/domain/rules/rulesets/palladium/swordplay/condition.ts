import type { Condition, Fighter } from '../../../duelling/swordplay.js';
import { cloneJson } from '../../../../json/clone-json.js';
import { healFully } from '../health.js';
import type { PalladiumSheet } from '../sheet.js';
import { fighterById, type PalladiumBout } from './bout.js';
import { isArmed, isActive, psionicPenalty, isUp, heldWeapon } from './fighter-state.js';
import { isBoost, TIMED_POWERS } from './powers.js';

export function conditionOf(bout: PalladiumBout, character: string): Condition {
  const fighter = fighterById(bout, character);
  const { hitPoints, sdc, permanent, current, attacks, owed, halvings, form } = fighter;
  const weaponSdc = (fighter.weaponSdc[fighter.weapon] ?? 0) + fighter.extraWeaponSdc;
  return {
    down: !isUp(fighter),
    wounds: {
      hitPoints: { max: form.full.hitPoints, current: hitPoints },
      sdc: { max: form.full.sdc, current: sdc },
    },
    pools: { permanent, current },
    stance: {
      attacksLeft: isUp(fighter) ? Math.max(0, attacks - owed) : 0,
      attacksOwed: Math.max(0, owed - attacks),
      weapon: isArmed(fighter) ? { name: heldWeapon(fighter).name, sdc: weaponSdc } : null,
      disarmed: fighter.disarmed,
      exposed: fighter.exposed,
      stunned: fighter.stunned,
      penalty: psionicPenalty(fighter),
      extraSdc: fighter.extraSdc,
      powers: TIMED_POWERS.filter((move) =>
        move === 'heal-self' ? halvings > 0 : isBoost(move) && isActive(fighter, move),
      ),
    },
  };
}

export function sheetAfter(
  bout: PalladiumBout,
  { id, sheet: opening }: Fighter<PalladiumSheet>,
): PalladiumSheet {
  const fighter = fighterById(bout, id);
  const sheet = cloneJson(opening);
  if (fighter.madeWhole) healFully(sheet);
  sheet.hitPoints.current = fighter.hitPoints;
  sheet.sdc.current = fighter.sdc;
  sheet.quickening = { permanent: fighter.permanent, current: fighter.current };
  sheet.wounds.neckScar ||= fighter.scarred;
  sheet.weapons.forEach((weapon, index) => {
    const sdc = fighter.weaponSdc[index];
    if (sdc !== fighter.form.weapons[index]?.sdc) weapon.sdc = sdc;
  });
  return sheet;
}
