import type { Condition, Swordplay } from '../../../duelling/swordplay.js';
import type { PalladiumOptions } from '../options.js';
import type { PalladiumSheet } from '../sheet.js';
import { afflictionPenalty } from './bonuses.js';
import { activeFighter, fighterAt, fighterById, type PalladiumBout } from './bout.js';
import { toCombatStats, type CombatStats } from './combat-stats.js';
import { heldWeapon, isActive, isArmed, isUp } from './fighter-state.js';
import { joinBout, openBout } from './melee.js';
import { detailsSchema, MOVES, PULLABLE, ROLLS, type MoveDetails } from './moves.js';
import { offeredMoves } from './offers.js';
import { choose } from './policy.js';
import { isBoost, takesPoints, TIMED_POWERS } from './powers.js';
import { sheetAfter } from './sheet-after.js';
import { playMove } from './turns.js';

/** P11. A round is a melee. The duel awaits one fighter at a time, to act or to defend. */
export const swordplay = {
  rule: 'P11',
  moves: MOVES,
  rolls: ROLLS,
  details: detailsSchema,
  detailsOf: (move) => [
    ...(takesPoints(move) ? ['points'] : []),
    ...(PULLABLE.includes(move) ? ['pull'] : []),
    ...(move === 'regrow-limb' ? ['limb'] : []),
  ],
  formOf: toCombatStats,
  open: openBout,
  join: joinBout,
  awaiting: (bout) =>
    bout.ending ? [] : [{ character: activeFighter(bout).form.id, options: offeredMoves(bout) }],
  move: playMove,
  choose,
  concealed: (bout) =>
    bout.blow?.attack === 'feint'
      ? [{ character: fighterAt(bout, bout.blow.attacker).form.id, seenAs: 'strike' }]
      : [],
  conditionOf,
  sheetAfter,
} satisfies Swordplay<PalladiumSheet, PalladiumOptions, CombatStats, PalladiumBout, MoveDetails>;

function conditionOf(bout: PalladiumBout, character: string): Condition {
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
      penalty: afflictionPenalty(fighter),
      extraSdc: fighter.extraSdc,
      powers: TIMED_POWERS.filter((move) =>
        move === 'heal-self' ? halvings > 0 : isBoost(move) && isActive(fighter, move),
      ),
    },
  };
}
