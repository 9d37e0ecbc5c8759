import { formatCount } from '../../../../text/format.js';
import type { Referee } from '../../../duelling/referee.js';
import { attacksPerMelee, initiativeBonus } from './bonuses.js';
import { fighterAt, findFoe, type PalladiumBout } from './bout.js';
import type { CombatStats } from './combat-stats.js';
import { rankByRoll, type Contest } from './d20.js';
import { createFighter, hasHand, isUp, type FighterState } from './fighter-state.js';
import { regenerate } from './health.js';
import { expireEffects } from './powers.js';

const INITIATIVE: Contest = {
  roll: 'initiative',
  about: 'For initiative',
  bonusOf: initiativeBonus,
};

export function openBout(referee: Referee, a: CombatStats, b: CombatStats): PalladiumBout {
  const fighters = [createFighter(a, 0), createFighter(b, 1)];
  const bout: PalladiumBout = { round: 1, ending: null, fighters, order: [], turn: 0, blow: null };
  if (fighters.some(isUp)) {
    beginMelee(referee, bout);
    advanceTurn(referee, bout);
  } else {
    referee.ruling('P11', () => 'Both are down, and so there is no fight.');
    bout.ending = { outcome: 'broken-off' };
  }
  return bout;
}

export function joinBout(referee: Referee, bout: PalladiumBout, form: CombatStats): void {
  const newcomer = createFighter(form, bout.fighters.length);
  newcomer.attacks = attacksPerMelee(newcomer);
  bout.fighters.push(newcomer);
  bout.order.push(newcomer.seat);
  referee.ruling('P11', () => `${form.name} steps in, and comes last in this melee.`);
  if (!bout.blow) advanceTurn(referee, bout);
}

export function passTurn(referee: Referee, bout: PalladiumBout): void {
  bout.turn = (bout.turn + 1) % bout.order.length;
  advanceTurn(referee, bout);
}

/** Moves the fighter to the end of the order, and restarts the order from the top. */
export function loseInitiative(
  referee: Referee,
  bout: PalladiumBout,
  { seat }: FighterState,
): void {
  bout.order = [...bout.order.filter((other) => other !== seat), seat];
  bout.turn = 0;
  advanceTurn(referee, bout);
}

/** Ends the melee, even with attacks left. `first` leads the next with no initiative roll. */
export function nextMelee(referee: Referee, bout: PalladiumBout, first?: FighterState): void {
  for (const fighter of bout.fighters) {
    expireEffects(fighter);
    regenerate(referee, fighter);
  }
  bout.round += 1;
  beginMelee(referee, bout, first);
}

/**
 * Advances `turn` until it reaches a fighter who can act. The loop ends because some fighter is up,
 * gets at least one attack in every melee, and so pays off any attacks that are owed.
 */
export function advanceTurn(referee: Referee, bout: PalladiumBout): void {
  for (let idle = 0; !bout.ending;) {
    const fighter = fighterAt(bout, bout.order[bout.turn]);
    if (isUp(fighter) && !findFoe(bout, fighter)) return prepareBeheading(referee, bout, fighter);
    if (isUp(fighter) && fighter.attacks > 0) {
      if (fighter.owed === 0) return;
      fighter.owed -= 1;
      fighter.attacks -= 1;
      idle = 0;
      referee.step('P11', () => `${fighter.form.name} misses a turn.`);
    } else idle += 1;

    bout.turn = (bout.turn + 1) % bout.order.length;
    if (idle < bout.order.length) continue;
    nextMelee(referee, bout);
    idle = 0;
  }
}

function beginMelee(referee: Referee, bout: PalladiumBout, first?: FighterState): void {
  referee.step('P11', () => `Melee ${bout.round} begins.`);
  const alert: FighterState[] = [];
  const dazed: FighterState[] = [];
  for (const fighter of bout.fighters) {
    fighter.attacks = attacksPerMelee(fighter);
    fighter.stunned = false;
    if (fighter !== first && isUp(fighter))
      (fighter.assaulted + fighter.pained > 0 ? dazed : alert).push(fighter);
  }
  const order = first ? [first.seat] : [];
  for (const { seat } of rankByRoll(referee, INITIATIVE, alert)) order.push(seat);
  for (const { seat } of rankByRoll(referee, INITIATIVE, dazed)) order.push(seat);
  bout.order = order;
  bout.turn = 0;
  referee.step('P11', () => {
    const entries = order.map((seat) => {
      const { form, attacks } = fighterAt(bout, seat);
      return `${form.name} with ${formatCount(attacks, 'attack')}`;
    });
    return `First comes ${entries.join(', then ')}.`;
  });
}

/** Gives the turn to a winner who can take the head. With no blade or no hand, the duel ends. */
function prepareBeheading(referee: Referee, bout: PalladiumBout, winner: FighterState): void {
  const hasBlade = bout.fighters.some(({ weaponSdc }) => weaponSdc.some((sdc) => sdc > 0));
  const able = hasHand(winner) ? winner : bout.fighters.find((one) => isUp(one) && hasHand(one));
  if (hasBlade && able) {
    bout.turn = bout.order.indexOf(able.seat);
    return;
  }
  const lack = able ? 'there is no blade' : 'has no hand';
  referee.ruling('P11', () => `${winner.form.name} has won, but ${lack} to take a head with.`);
  bout.ending = { outcome: 'broken-off' };
}
