import { cloneJson } from '../../../../json/clone-json.js';
import type { Swordplay } from '../../../duelling/swordplay.js';
import { INCAPACITATED, isDown, roundsDead, toHealth, toWounds } from '../health.js';
import type { DimnessOptions } from '../options.js';
import type { DimnessSheet } from '../sheet.js';
import { HOLY_GROUND_WARNING } from '../wounds.js';
import {
  getDuellist,
  holdsBondedSword,
  holdsWholeSword,
  toDuellist,
  type DimnessBout,
  type Duellist,
} from './bout.js';
import { RULE } from './exchange.js';
import { formOf, type Form } from './form.js';
import { awaiting, detailsOf, detailsSchema, move, MOVES, type Details } from './moves.js';
import { choose } from './policy.js';
import { open } from './turns.js';

/** D16: the host system is unpublished, so the exchange itself rests on rulings. */
export const swordplay: Swordplay<DimnessSheet, DimnessOptions, Form, DimnessBout, Details> = {
  rule: RULE,
  optIn: true,
  moves: MOVES,
  rolls: {
    'initiative:<slug>': 'D16: 1d10, added to Wits. The higher goes first, and a tie rolls again.',
    'attack:<slug>': 'D16: Dexterity + Melee, less wounds, in open d10s at 8.',
    'parry:<slug>': 'D16: Dexterity + Melee, less wounds, in open d10s at 8.',
    'dodge:<slug>': 'D16: Dexterity + Dodge, less wounds, in open d10s at 8.',
    'damage:<slug>': "D16: Strength + 4 for a whole sword + the hit's margin, in open d10s at 6.",
    'bond:<slug>': "D10: the bonded weapon's dice of damage, in open d10s at 6.",
    'resist:<slug>': 'D16: Strength after a parry, or Stamina after a dodge, in open d10s at 6.',
    'sword:<slug>': "D16: a struck sword's 16 dice and those of its bond, in open d10s at 6.",
  },
  details: detailsSchema,
  detailsOf,
  formOf,
  open,
  awaiting,
  move,
  choose,

  join(_referee, bout, newcomer) {
    bout.duellists.push(toDuellist(newcomer));
  },

  changeGround(referee, bout, holy) {
    if (holy && !bout.holyGround) referee.step('D7', () => HOLY_GROUND_WARNING);
    bout.holyGround = holy;
  },

  conditionOf(bout, character) {
    const duellist = getDuellist(bout, character);
    const { health, willpower, form } = duellist;
    const { rating, points } = form;
    return {
      down: isDown(duellist),
      wounds: { ...health },
      pools: { rating, points },
      stance: {
        willpower,
        sword: describeSword(duellist),
        roundsDead: roundsDead(duellist, rating),
      },
    };
  },

  sheetAfter(bout, fighter) {
    const { health, willpower, swordsBroken, form } = getDuellist(bout, fighter.id);
    const { healingRounds: _counted, ...sheet } = cloneJson(fighter.sheet);
    const broken = form.bonds.slice(0, swordsBroken);
    return {
      ...sheet,
      // Whoever lies dead when the duel ends, and keeps their head, revives before the next deed.
      health: toHealth(toWounds(health, bout.ending ? INCAPACITATED : health.damage)),
      willpower: { ...sheet.willpower, current: willpower },
      bondedWeapons: sheet.bondedWeapons.filter((weapon) => !broken.includes(weapon)),
    };
  },
};

function describeSword(duellist: Duellist): string {
  if (holdsBondedSword(duellist)) return 'bonded';
  return holdsWholeSword(duellist) ? 'ordinary' : 'broken';
}
