import type { Awaited, Move, Stakes } from '../../../duelling/swordplay.js';
import { defenceBonus, EXPOSED_PENALTY } from './bonuses.js';
import { activeFighter, findFoe, type Blow, type PalladiumBout } from './bout.js';
import { d20Chance, expectedShare, meanDamage, remainingHealth } from './estimates.js';
import { isArmed, type FighterState } from './fighter-state.js';
import { HEAD_SHOT_CRITICAL } from './hits.js';
import type { Attack, Defence, MoveDetails } from './moves.js';
import { choosePower } from './spending-policy.js';

/** The expected hits from one attack. A riposte costs an attack, so it must gain more. */
const HITS_PER_ATTACK = 0.6;

/** A destroyed body gives the victor nothing, so every blow to the body is pulled. */
const PULLED: MoveDetails = { pull: true };

export function choose(bout: PalladiumBout, { character, options }: Awaited): Move<MoveDetails> {
  const fighter = activeFighter(bout);
  if (bout.blow) {
    const move = chooseDefence(fighter, bout.blow, options);
    return { character, move, details: move === 'riposte' ? PULLED : undefined };
  }
  const foe = findFoe(bout, fighter);
  if (!foe) return { character, move: 'behead' };
  const [first] = options;
  if (first === 'recover-weapon' || first === 'draw-weapon') return { character, move: first };

  const stakes = bout.terms?.stakes ?? 'head';
  const power = fighter.form.powers.length > 0 && choosePower(fighter, foe, options, stakes);
  if (power) return { character, ...power };
  const move = chooseAttack(fighter, foe, stakes);
  return { character, move, details: move === 'head-shot' ? undefined : PULLED };
}

/** The attack that takes the largest expected share of the foe's health, less what it risks. */
function chooseAttack(fighter: FighterState, foe: FighterState, stakes: Stakes): Attack {
  if (!isArmed(fighter) || stakes === 'first-blood') return 'strike';
  const guard = guardBonus(foe);
  const ownGuard = guardBonus(fighter);
  const damage = meanDamage(fighter);
  const dealt = damage / remainingHealth(foe);
  const taken = meanDamage(foe) / remainingHealth(fighter);
  const reply = strikeShare(foe, ownGuard, taken);
  const openReply = strikeShare(foe, ownGuard > 0 ? 0 : ownGuard - EXPOSED_PENALTY, taken);

  const strike = strikeShare(fighter, guard, dealt);
  const powerBlow = expectedShare(fighter, 'power-blow', guard, 1, dealt) - (openReply - reply);
  const charge = fighter.form.lostLegs
    ? -1
    : expectedShare(fighter, 'charge', guard, 1, dealt) - reply;
  // Adding half a blow allows for the damage that the final blow wastes.
  const toNeck = damage / (foe.hitPoints + damage / 2);
  const headShot =
    stakes === 'head' ? expectedShare(fighter, 'head-shot', guard, HEAD_SHOT_CRITICAL, toNeck) : -1;

  const best = Math.max(strike, powerBlow, charge, headShot);
  if (best === strike) return 'strike';
  if (best === powerBlow) return 'power-blow';
  return best === charge ? 'charge' : 'head-shot';
}

function strikeShare(fighter: FighterState, guard: number, share: number): number {
  return expectedShare(fighter, 'strike', guard, fighter.form.critical, share);
}

function guardBonus(fighter: FighterState): number {
  return defenceBonus(fighter, isArmed(fighter) ? 'parry' : 'dodge');
}

/** Must treat a feint as a strike, since the defender cannot tell them apart. */
function chooseDefence(fighter: FighterState, blow: Blow, options: readonly string[]): Defence {
  const { attack, total } = blow;
  if (options[0] !== 'parry') {
    const dodge = d20Chance(total - defenceBonus(fighter, 'dodge'));
    return attack !== 'trip' && dodge >= 0.5 ? 'dodge' : 'no-defence';
  }
  if (options[1] !== 'riposte') return 'parry';
  const riposte = d20Chance(total - defenceBonus(fighter, 'riposte'));
  const guardLost = d20Chance(total - defenceBonus(fighter, 'parry')) - riposte;
  return riposte - guardLost > HITS_PER_ATTACK ? 'riposte' : 'parry';
}
