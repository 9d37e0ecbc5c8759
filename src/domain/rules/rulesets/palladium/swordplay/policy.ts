import type { Awaited, Move, Stakes } from '../../../duelling/swordplay.js';
import { defenceBonus, EXPOSED_PENALTY } from './bonuses.js';
import { activeFighter, findFoe, type Blow, type PalladiumBout } from './bout.js';
import { attackWorth, d20Chance, hitWorth, remainingHealth, type HitWorth } from './estimates.js';
import { isArmed, isBoosted, isLame, type FighterState } from './fighter-state.js';
import { HEAD_SHOT_CRITICAL } from './hits.js';
import type { Attack, Defence, MoveDetails } from './moves.js';
import { choosePower } from './spending-policy.js';

/** The expected hits from one attack. A riposte costs an attack, so it must gain more. */
const HITS_PER_ATTACK = 0.6;

/** Powers run out, so a fighter whose lead comes from them must hurry. */
const MAX_BOOSTED_CAUTION = 0.5;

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

/** The attack that does most towards felling the foe, less what its opening gives away. */
function chooseAttack(fighter: FighterState, foe: FighterState, stakes: Stakes): Attack {
  if (!isArmed(fighter) || stakes === 'first-blood') return 'strike';
  const guard = guardBonus(foe);
  const ownGuard = guardBonus(fighter);
  const openGuard = ownGuard > 0 ? 0 : ownGuard - EXPOSED_PENALTY;
  const dealt = hitWorth(fighter, foe, remainingHealth(foe));
  const taken = hitWorth(foe, fighter, remainingHealth(fighter));
  const reply = bestWorth(foe, ownGuard, taken);

  // A duel is a race, so what an opening gives away is weighed by the ratio of the two paces.
  const lead = reply > 0 ? bestWorth(fighter, guard, dealt) / reply : 0;
  const caution = isBoosted(fighter) ? Math.min(lead, MAX_BOOSTED_CAUTION) : lead;
  const riskyWorth = (attack: Attack, opening: number): number => {
    const worth = attackWorth(fighter, attack, guard, 1, dealt);
    // A foe who falls makes no use of the opening.
    return worth - opening * caution * (1 - worth);
  };
  const strike = strikeWorth(fighter, guard, dealt);
  const powerBlow = riskyWorth('power-blow', bestWorth(foe, openGuard, taken) - reply);
  const charge = isLame(fighter) ? -1 : riskyWorth('charge', strikeWorth(foe, ownGuard, taken));
  const toNeck = hitWorth(fighter, foe, foe.hitPoints);
  const headShot =
    stakes === 'head' ? attackWorth(fighter, 'head-shot', guard, HEAD_SHOT_CRITICAL, toNeck) : -1;

  const best = Math.max(strike, powerBlow, charge, headShot);
  if (best === strike) return 'strike';
  if (best === powerBlow) return 'power-blow';
  return best === charge ? 'charge' : 'head-shot';
}

function bestWorth(fighter: FighterState, guard: number, worth: HitWorth): number {
  const powerBlow = attackWorth(fighter, 'power-blow', guard, 1, worth);
  return Math.max(strikeWorth(fighter, guard, worth), powerBlow);
}

function strikeWorth(fighter: FighterState, guard: number, worth: HitWorth): number {
  return attackWorth(fighter, 'strike', guard, fighter.form.critical, worth);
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
