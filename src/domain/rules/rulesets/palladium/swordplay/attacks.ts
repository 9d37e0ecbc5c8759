import type { Referee } from '../../../duelling/referee.js';
import { formatRoll } from '../format-roll.js';
import { activeBonuses, attackBonus, defenceBonus } from './bonuses.js';
import { fighterAt, findFoe, type Blow, type Engagement, type PalladiumBout } from './bout.js';
import { rollD20 } from './d20.js';
import { isUp, type FighterState } from './fighter-state.js';
import { applyHit, landStrike } from './hits.js';
import { advanceTurn, loseInitiative, passTurn } from './melee.js';
import { MIN_TO_HIT, type Attack, type Defence } from './moves.js';

/** A feint is described as a strike, until it misses or the defender has answered. */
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
  'leap-attack': 'leaps at',
  'jump-kick': 'aims a jump kick at',
  'body-throw': 'tries to throw',
};

const DEFENCE_VERBS: Readonly<Record<Exclude<Defence, 'no-defence'>, string>> = {
  parry: 'parries',
  dodge: 'dodges',
  'leap-back': 'leaps back',
  riposte: 'ripostes',
  'roll-with-impact': 'tries to halve the impact',
};

export function rollAttack(engagement: Engagement, attack: Attack): void {
  const { referee, bout, attacker, defender, pulled = false } = engagement;
  const { name } = attacker.form;
  const natural = rollD20(referee, 'attack', attacker);
  const total = natural + attackBonus(attacker, attack);
  const needs = MIN_TO_HIT[attack];
  referee.step('P11', () => {
    const roll = formatRoll(natural, total);
    return `${name} ${ATTACK_VERBS[attack]} ${defender.form.name}, with ${roll}.`;
  });
  if (attack === 'power-blow') {
    attacker.exposed = true;
    referee.step('P11', () => `That leaves ${name} open to the next attack.`);
  }
  if (attack === 'leap-attack' || attack === 'jump-kick') attacker.attacks = 0;
  if (total >= needs) {
    bout.blow = {
      attacker: attacker.seat,
      defender: defender.seat,
      attack,
      natural,
      total,
      pulled,
    };
    return;
  }
  const miss = (): string => `The ${attack.replace('-', ' ')} needs ${needs}, and misses.`;
  if (attack === 'power-blow' || attack === 'attack-weapon') referee.ruling('P11', miss);
  else referee.step('P11', miss);
  endAttack(engagement, attack, false);
}

/** `pullsRiposte` is for the defender's own blow. */
export function defend(
  referee: Referee,
  bout: PalladiumBout,
  blow: Blow,
  defence: Defence,
  pullsRiposte: boolean,
): void {
  const { attack, total, pulled } = blow;
  const attacker = fighterAt(bout, blow.attacker);
  const engagement = { referee, bout, attacker, defender: fighterAt(bout, blow.defender), pulled };
  const against = attack === 'feint' ? revealFeint(referee, attacker, total) : total;
  bout.blow = null;
  const holds = rollDefence(engagement, defence, against, pullsRiposte);
  const softened = holds && defence === 'roll-with-impact';
  if (softened) applyHit({ ...engagement, softened }, blow);
  else if (!holds) applyHit(engagement, blow);
  endAttack(engagement, attack, softened || !holds);
}

/** Returns whether the defence holds. */
function rollDefence(
  engagement: Engagement,
  defence: Defence,
  against: number,
  pullsRiposte: boolean,
): boolean {
  const { referee, bout, attacker, defender } = engagement;
  const { name } = defender.form;
  if (defence === 'no-defence') {
    referee.step('P11', () => `${name} makes no defence.`);
    return false;
  }

  const natural = rollD20(referee, 'defence', defender);
  const total = natural + defenceBonus(defender, defence);
  const holds = total >= against;
  referee.step('P11', () => {
    const attempt = `${name} ${DEFENCE_VERBS[defence]} with ${formatRoll(natural, total)}`;
    return `${attempt} against ${against}, which ${holds ? 'holds' : 'fails'}.`;
  });
  if (defence !== 'parry') {
    defender.owed += 1;
    referee.ruling('P11', () => `That costs ${name} the next attack.`);
  }
  if (holds && defence === 'riposte') {
    landStrike(
      { referee, bout, attacker: defender, defender: attacker, pulled: pullsRiposte },
      natural,
    );
  } else if (holds && defence === 'leap-back') {
    attacker.owed += 1;
    defender.owed += 1;
    referee.ruling(
      'P11',
      () => 'They are out of reach, and each spends an attack on closing again.',
    );
  }
  return holds;
}

function revealFeint(referee: Referee, attacker: FighterState, total: number): number {
  const { feint } = activeBonuses(attacker);
  referee.step('P11', () => `${attacker.form.name}'s strike is a feint.`);
  if (feint !== 0) referee.ruling('P11', () => `The bonus to feint makes it ${total + feint}.`);
  return total + feint;
}

function endAttack(engagement: Engagement, attack: Attack, hit: boolean): void {
  const { referee, bout, attacker, defender } = engagement;
  defender.exposed = false;
  if (bout.ending) return;
  // Locked blades have already begun the next melee, whose first turn must not be passed.
  if (hit && attack === 'entangle') return advanceTurn(referee, bout);
  if (!isUp(defender)) return afterKnockdown(referee, bout, attacker);
  if (!isUp(attacker)) return afterKnockdown(referee, bout, defender);
  if (hit && attack === 'body-throw') {
    referee.step('P11', () => `${defender.form.name} is thrown, and loses initiative.`);
    return loseInitiative(referee, bout, defender);
  }
  if (attack !== 'charge' || defender.stunned) return passTurn(referee, bout);
  referee.ruling('P11', () => `The charge gives ${defender.form.name} a free strike.`);
  rollAttack({ referee, bout, attacker: defender, defender: attacker, pulled: true }, 'strike');
}

/** The fighter who downs the last foe takes the next turn, and so the head. */
function afterKnockdown(referee: Referee, bout: PalladiumBout, striker: FighterState): void {
  if (findFoe(bout, striker)) return passTurn(referee, bout);
  bout.turn = bout.order.indexOf(striker.seat);
  advanceTurn(referee, bout);
}
