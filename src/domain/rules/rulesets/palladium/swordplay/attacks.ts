import type { Referee } from '../../../duelling/referee.js';
import { findFoe, fighterAt, type Blow, type PalladiumBout } from './bout.js';
import { rollD20, formatRoll } from './d20.js';
import { activeBonuses, defenceBonus, isUp, strikeBonus, type FighterState } from './fighter-state.js';
import { strike, applyHit } from './hits.js';
import { advanceTurn, nextMelee, passTurn } from './melee.js';
import { MIN_TO_HIT, type Attack, type Defence } from './moves.js';

/** A feint is told as a strike, until it misses or is answered. */
const ATTACK_VERBS: Readonly<Record<Attack, string>> = {
  strike: 'strikes at',
  feint: 'strikes at',
  entangle: 'tries to lock blades with',
  charge: 'charges',
  disarm: 'tries to disarm',
  trip: 'tries to trip',
  'attack-weapon': 'hacks at the weapon of',
  'power-blow': 'swings a power blow at',
  'head-shot': 'swings at the neck of',
};

const DEFENCE_VERBS: Readonly<Record<Exclude<Defence, 'no-defence'>, string>> = {
  parry: 'parries',
  dodge: 'dodges',
  'leap-back': 'leaps back',
  riposte: 'ripostes',
};

/** What the defender can see of the attack's bonus. */
export function attackBonus(attacker: FighterState, attack: Attack): number {
  const bonuses = activeBonuses(attacker);
  const strike = strikeBonus(attacker);
  if (attack === 'strike' || attack === 'feint' || attack === 'attack-weapon') return strike;
  if (attack === 'power-blow') return strike + bonuses.powerBlow;
  return strike + (attack === 'head-shot' ? bonuses.headShot : bonuses[attack]);
}

export function rollAttack(
  referee: Referee,
  bout: PalladiumBout,
  attacker: FighterState,
  attack: Attack,
  defender: FighterState,
): void {
  const { name } = attacker.form;
  const natural = rollD20(referee, 'attack', attacker);
  const total = natural + attackBonus(attacker, attack);
  const needs = MIN_TO_HIT[attack];
  const blow = { attacker: attacker.seat, defender: defender.seat, attack, natural, total };
  referee.step(
    'P11',
    () => `${name} ${ATTACK_VERBS[attack]} ${defender.form.name}, with ${formatRoll(natural, total)}.`,
  );
  if (attack === 'power-blow') {
    attacker.exposed = true;
    referee.step('P11', () => `That leaves ${name} open to the next attack.`);
  }
  if (total >= needs) {
    bout.blow = blow;
    return;
  }
  const miss = (): string => `The ${attack.replace('-', ' ')} needs ${needs}, and misses.`;
  if (attack === 'power-blow' || attack === 'attack-weapon') referee.ruling('P11', miss);
  else referee.step('P11', miss);
  endAttack(referee, bout, blow);
}

export function defend(referee: Referee, bout: PalladiumBout, blow: Blow, defence: Defence): void {
  const attacker = fighterAt(bout, blow.attacker);
  const defender = fighterAt(bout, blow.defender);
  const { name } = defender.form;
  const against = blow.attack === 'feint' ? revealFeint(referee, attacker, blow) : blow.total;
  bout.blow = null;
  if (defence === 'no-defence') {
    referee.step('P11', () => `${name} makes no defence.`);
    return endAttack(referee, bout, blow, applyHit(referee, bout, blow));
  }

  const natural = rollD20(referee, 'defence', defender);
  const total = natural + defenceBonus(defender, defence === 'leap-back' ? 'dodge' : defence);
  const holds = total >= against;
  referee.step(
    'P11',
    () =>
      `${name} ${DEFENCE_VERBS[defence]} with ${formatRoll(natural, total)} against ${against}, which ${holds ? 'holds' : 'fails'}.`,
  );
  if (defence !== 'parry') {
    defender.owed += 1;
    referee.ruling('P11', () => `It takes ${name}'s next attack.`);
  }
  if (!holds) return endAttack(referee, bout, blow, applyHit(referee, bout, blow));

  if (defence === 'riposte') strike(referee, bout, defender, attacker, natural);
  if (defence === 'leap-back') {
    attacker.owed += 1;
    defender.owed += 1;
    referee.ruling(
      'P11',
      () => 'They are out of reach, and each spends an attack on closing again.',
    );
  }
  endAttack(referee, bout, blow);
}

function revealFeint(referee: Referee, attacker: FighterState, { total }: Blow): number {
  const { feint } = activeBonuses(attacker);
  referee.step('P11', () => `${attacker.form.name}'s strike is a feint.`);
  if (feint !== 0) referee.ruling('P11', () => `The bonus to feint makes it ${total + feint}.`);
  return total + feint;
}

function endAttack(referee: Referee, bout: PalladiumBout, blow: Blow, lockWinner?: FighterState): void {
  const attacker = fighterAt(bout, blow.attacker);
  const defender = fighterAt(bout, blow.defender);
  defender.exposed = false;
  if (bout.ending) return;
  if (lockWinner) {
    nextMelee(referee, bout, lockWinner);
    advanceTurn(referee, bout);
  } else if (
    blow.attack === 'charge' &&
    isUp(attacker) &&
    isUp(defender) &&
    !defender.stunned
  ) {
    referee.ruling('P11', () => `The charge gives ${defender.form.name} a free strike.`);
    rollAttack(referee, bout, defender, 'strike', attacker);
  } else if (isUp(attacker) && isUp(defender)) passTurn(referee, bout);
  else afterFall(referee, bout, isUp(attacker) ? attacker : defender);
}

/** Whoever fells the last foe is the one who stands over the body. */
function afterFall(referee: Referee, bout: PalladiumBout, striker: FighterState): void {
  if (findFoe(bout, striker)) return passTurn(referee, bout);
  bout.turn = bout.order.indexOf(striker.seat);
  advanceTurn(referee, bout);
}
