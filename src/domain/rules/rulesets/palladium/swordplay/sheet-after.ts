import { cloneJson } from '../../../../json/clone-json.js';
import { isBeheaded } from '../../../duelling/endings.js';
import type { Fighter } from '../../../duelling/swordplay.js';
import { healFully, TRACKS } from '../health.js';
import { expireOngoing, findOngoing, lastAtLeast } from '../ongoing.js';
import type { PalladiumSheet } from '../sheet.js';
import { MELEE_SECONDS } from '../tables/ongoing.js';
import { fighterById, type PalladiumBout } from './bout.js';
import type { FighterState } from './fighter-state.js';

export function sheetAfter(bout: PalladiumBout, entrant: Fighter<PalladiumSheet>): PalladiumSheet {
  const fighter = fighterById(bout, entrant.id);
  const sheet = cloneJson(entrant.sheet);
  if (fighter.madeWhole) healFully(sheet);
  sheet.hitPoints.current = comesTo(bout, fighter)
    ? Math.max(1, fighter.hitPoints)
    : fighter.hitPoints;
  sheet.sdc.current = fighter.sdc;
  sheet.quickening = { permanent: fighter.permanent, current: fighter.current };
  sheet.wounds.neckScar ||= fighter.scarred;
  if (fighter.lostLimbs) sheet.wounds.lostLimbs = [...fighter.lostLimbs];
  const { slow } = sheet.wounds;
  for (const track of TRACKS)
    slow[track] = Math.max(0, slow[track] - (fighter.slowHealed?.[track] ?? 0));
  sheet.weapons.forEach((weapon, index) => {
    const sdc = fighter.weaponSdc[index];
    if (sdc !== fighter.form.weapons[index]?.sdc) weapon.sdc = sdc;
  });
  if (!fighter.form.mortal) carryEffects(sheet, fighter, bout.round);
  return sheet;
}

/** One who escapes does not lie dead, and neither does a mortal who keeps the head. */
function comesTo(bout: PalladiumBout, { form: { id, mortal } }: FighterState): boolean {
  const { ending } = bout;
  return mortal ? !isBeheaded(bout, id) : ending?.outcome === 'escaped' && ending.victim === id;
}

/** Waits and a Mental Assault outlast the duel, whose last melee counts as over. */
function carryEffects(sheet: PalladiumSheet, fighter: FighterState, melees: number): void {
  const secondsAfter = (meleesLeft = 0): number => (meleesLeft - 1) * MELEE_SECONDS;
  expireOngoing(sheet, melees * MELEE_SECONDS);
  lastAtLeast(sheet, 'mental-assault-wait', secondsAfter(fighter.timers?.['mental-assault']));
  lastAtLeast(sheet, 'induce-pain-wait', secondsAfter(fighter.timers?.['induce-pain']));
  lastAtLeast(sheet, 'assaulted', secondsAfter(fighter.assaulted));
  const endurance = findOngoing(sheet, 'extraordinary-endurance');
  if (endurance) endurance.points = fighter.extraSdc;
}
