import { cloneJson } from '../../../../json/clone-json.js';
import type { Swordplay } from '../../../duelling/swordplay.js';
import { INCAPACITATED } from '../../world-of-darkness/health.js';
import { findDuellist } from '../../world-of-darkness/swordplay/bout.js';
import { describeCondition } from '../../world-of-darkness/swordplay/condition.js';
import { describeRolls } from '../../world-of-darkness/swordplay/rolls.js';
import { createRounds } from '../../world-of-darkness/swordplay/rounds.js';
import { describeWounds } from '../../world-of-darkness/swordplay/wounds.js';
import type { QuickenedOptions } from '../options.js';
import { MAX_DAMAGE, type QuickenedSheet } from '../sheet.js';
import { PAST_INCAPACITATED } from '../wounds.js';
import { book } from './book.js';
import { toCombatStats, type CombatStats, type QuickenedBout } from './bout.js';
import { detailsSchema, type Details } from './moves.js';
import { choose } from './policy.js';

export const swordplay: Swordplay<
  QuickenedSheet,
  QuickenedOptions,
  CombatStats,
  QuickenedBout,
  Details
> = {
  ...createRounds(book),
  optIn: true,
  rolls: describeRolls('Q10'),
  details: detailsSchema,
  formOf: toCombatStats,
  choose,

  conditionOf(bout, character) {
    const duellist = findDuellist(bout, character);
    const { form, temporary, willpower, unconscious, boosts } = duellist;
    const level = describeWounds(duellist, PAST_INCAPACITATED);
    const { down, wounds, stance } = describeCondition(book, bout, duellist, level);
    return {
      down,
      wounds,
      pools: { permanent: form.quickening.permanent, temporary },
      stance: { ...stance, willpower, unconscious, boosts: { ...boosts } },
    };
  },

  /** A mortal who keeps their head is left Incapacitated at worst. */
  sheetAfter(bout, fighter) {
    const { health, temporary, willpower, unconscious, boosts, successes } = findDuellist(
      bout,
      fighter.id,
    );
    const sheet = cloneJson(fighter.sheet);
    sheet.health.damage = Math.min(health.damage, fighter.mortal ? INCAPACITATED : MAX_DAMAGE);
    sheet.quickening.temporary = temporary;
    sheet.willpower.current = willpower;
    Object.assign(sheet.thisScene, { unconscious, boosts: { ...boosts } });
    if (sheet.thisScene.successes) sheet.thisScene.successes = successes;
    return sheet;
  },
};
