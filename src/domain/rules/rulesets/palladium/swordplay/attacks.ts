import type { Referee } from '../../../duelling/referee.js';
import { foeOf, seated, type Blow, type PalladiumBout } from './bout.js';
import { d20, summed } from './d20.js';
import { bonusesOf, defenceBonus, stands, strikeBonus, type Duellist } from './fighter-state.js';
import { cut, land } from './hits.js';
import { findTurn, nextMelee, passTurn } from './melee.js';
import { NEEDS, type Attack, type Defence } from './moves.js';

/** A feint is told as a strike, until it misses or is answered. */
const VERBS: Readonly<Record<Attack, string>> = {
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

const ANSWERS: Readonly<Record<Exclude<Defence, 'no-defence'>, string>> = {
  parry: 'parries',
  dodge: 'dodges',
  'leap-back': 'leaps back',
  riposte: 'ripostes',
};

/** What the defender can see of the attack's bonus. */
export function attackBonus(attacker: Duellist, attack: Attack): number {
  const bonuses = bonusesOf(attacker);
  const strike = strikeBonus(attacker);
  if (attack === 'strike' || attack === 'feint' || attack === 'attack-weapon') return strike;
  if (attack === 'power-blow') return strike + bonuses.powerBlow;
  return strike + (attack === 'head-shot' ? bonuses.headShot : bonuses[attack]);
}

export function swing(
  referee: Referee,
  bout: PalladiumBout,
  attacker: Duellist,
  attack: Attack,
  defender: Duellist,
): void {
  const { name } = attacker.form;
  const natural = d20(referee, 'attack', attacker);
  const total = natural + attackBonus(attacker, attack);
  const needs = NEEDS[attack];
  const blow = { attacker: attacker.seat, defender: defender.seat, attack, natural, total };
  referee.step(
    'P11',
    () => `${name} ${VERBS[attack]} ${defender.form.name}, with ${summed(natural, total)}.`,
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
  finish(referee, bout, blow);
}

export function defend(referee: Referee, bout: PalladiumBout, blow: Blow, defence: Defence): void {
  const attacker = seated(bout, blow.attacker);
  const defender = seated(bout, blow.defender);
  const { name } = defender.form;
  const against = blow.attack === 'feint' ? unmask(referee, attacker, blow) : blow.total;
  bout.blow = null;
  if (defence === 'no-defence') {
    referee.step('P11', () => `${name} makes no defence.`);
    return finish(referee, bout, blow, land(referee, bout, blow));
  }

  const natural = d20(referee, 'defence', defender);
  const total = natural + defenceBonus(defender, defence === 'leap-back' ? 'dodge' : defence);
  const holds = total >= against;
  referee.step(
    'P11',
    () =>
      `${name} ${ANSWERS[defence]} with ${summed(natural, total)} against ${against}, which ${holds ? 'holds' : 'fails'}.`,
  );
  if (defence !== 'parry') {
    defender.owed += 1;
    referee.ruling('P11', () => `It takes ${name}'s next attack.`);
  }
  if (!holds) return finish(referee, bout, blow, land(referee, bout, blow));

  if (defence === 'riposte') cut(referee, bout, defender, attacker, natural);
  if (defence === 'leap-back') {
    attacker.owed += 1;
    defender.owed += 1;
    referee.ruling(
      'P11',
      () => 'They are out of reach, and each spends an attack on closing again.',
    );
  }
  finish(referee, bout, blow);
}

function unmask(referee: Referee, attacker: Duellist, { total }: Blow): number {
  const { feint } = bonusesOf(attacker);
  referee.step('P11', () => `${attacker.form.name}'s strike is a feint.`);
  if (feint !== 0) referee.ruling('P11', () => `The bonus to feint makes it ${total + feint}.`);
  return total + feint;
}

function finish(referee: Referee, bout: PalladiumBout, blow: Blow, lockWinner?: Duellist): void {
  const attacker = seated(bout, blow.attacker);
  const defender = seated(bout, blow.defender);
  defender.exposed = false;
  if (bout.ending) return;
  if (lockWinner) {
    nextMelee(referee, bout, lockWinner);
    findTurn(referee, bout);
  } else if (
    blow.attack === 'charge' &&
    stands(attacker) &&
    stands(defender) &&
    !defender.stunned
  ) {
    referee.ruling('P11', () => `The charge gives ${defender.form.name} a free strike.`);
    swing(referee, bout, defender, 'strike', attacker);
  } else if (stands(attacker) && stands(defender)) passTurn(referee, bout);
  else afterFall(referee, bout, stands(attacker) ? attacker : defender);
}

/** Whoever fells the last foe is the one who stands over the body. */
function afterFall(referee: Referee, bout: PalladiumBout, striker: Duellist): void {
  if (foeOf(bout, striker)) return passTurn(referee, bout);
  bout.turn = bout.order.indexOf(striker.seat);
  findTurn(referee, bout);
}
