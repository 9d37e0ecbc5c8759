import type { Condition, Fighter } from '../../../duelling/swordplay.js';
import { cloneJson } from '../../../../json/clone-json.js';
import { makeWhole } from '../health.js';
import type { PalladiumSheet } from '../sheet.js';
import { fighterIn, type PalladiumBout } from './bout.js';
import { isArmed, isRunning, penaltyOf, stands, weaponOf } from './fighter-state.js';
import { isBoost, TIMED } from './powers.js';

export function conditionOf(bout: PalladiumBout, character: string): Condition {
  const fighter = fighterIn(bout, character);
  const { hitPoints, sdc, permanent, current, attacks, owed, halvings, form } = fighter;
  const weaponSdc = (fighter.weaponSdc[fighter.weapon] ?? 0) + fighter.extraWeaponSdc;
  return {
    down: !stands(fighter),
    wounds: {
      hitPoints: { max: form.full.hitPoints, current: hitPoints },
      sdc: { max: form.full.sdc, current: sdc },
    },
    pools: { permanent, current },
    stance: {
      attacksLeft: stands(fighter) ? Math.max(0, attacks - owed) : 0,
      attacksOwed: Math.max(0, owed - attacks),
      weapon: isArmed(fighter) ? { name: weaponOf(fighter).name, sdc: weaponSdc } : null,
      disarmed: fighter.disarmed,
      exposed: fighter.exposed,
      stunned: fighter.stunned,
      penalty: penaltyOf(fighter),
      extraSdc: fighter.extraSdc,
      powers: TIMED.filter((move) =>
        move === 'heal-self' ? halvings > 0 : isBoost(move) && isRunning(fighter, move),
      ),
    },
  };
}

export function sheetAfter(
  bout: PalladiumBout,
  { id, sheet: opening }: Fighter<PalladiumSheet>,
): PalladiumSheet {
  const fighter = fighterIn(bout, id);
  const sheet = cloneJson(opening);
  if (fighter.madeWhole) makeWhole(sheet);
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
