import type { Referee } from '../../../duelling/referee.js';
import { formatCount } from '../../../../text/format.js';
import { foeOf, seated, type PalladiumBout } from './bout.js';
import { ranked, type Contest } from './d20.js';
import { bonusesOf, duellistOf, isRunning, stands, type Duellist } from './fighter-state.js';
import type { Form } from './combat-stats.js';
import { regenerate } from './healing.js';
import { STAG_ATTACKS, wearOff } from './powers.js';

const INITIATIVE: Contest = {
  roll: 'initiative',
  about: 'For initiative',
  bonusOf: ({ form }) => form.initiative,
};

export function open(referee: Referee, a: Form, b: Form): PalladiumBout {
  const fighters = [duellistOf(a, 0), duellistOf(b, 1)];
  const bout: PalladiumBout = { round: 1, ending: null, fighters, order: [], turn: 0, blow: null };
  if (fighters.some(stands)) {
    beginMelee(referee, bout);
    findTurn(referee, bout);
  } else {
    referee.ruling('P11', () => 'Both lie dead, and so there is no fight.');
    bout.ending = { outcome: 'broken-off' };
  }
  return bout;
}

export function join(referee: Referee, bout: PalladiumBout, form: Form): void {
  const newcomer = duellistOf(form, bout.fighters.length);
  newcomer.attacks = attacksOf(newcomer);
  bout.fighters.push(newcomer);
  bout.order.push(newcomer.seat);
  referee.ruling('P11', () => `${form.name} steps in, and comes last in this melee.`);
  if (!bout.blow) findTurn(referee, bout);
}

export function passTurn(referee: Referee, bout: PalladiumBout): void {
  bout.turn = (bout.turn + 1) % bout.order.length;
  findTurn(referee, bout);
}

/** Ends the melee, whatever attacks are left. Whoever is `first` needs no roll for initiative. */
export function nextMelee(referee: Referee, bout: PalladiumBout, first?: Duellist): void {
  for (const fighter of bout.fighters) {
    wearOff(fighter);
    regenerate(referee, fighter);
  }
  bout.round += 1;
  beginMelee(referee, bout, first);
}

/**
 * Moves on from the present place in the order to a fighter who can act. That ends, since
 * somebody stands, has an attack in every melee, and owes fewer with each.
 */
export function findTurn(referee: Referee, bout: PalladiumBout): void {
  for (let idle = 0; !bout.ending;) {
    const fighter = seated(bout, bout.order[bout.turn]);
    if (stands(fighter) && !foeOf(bout, fighter)) return standOver(referee, bout, fighter);
    if (stands(fighter) && fighter.attacks > 0) {
      if (fighter.owed === 0) return;
      fighter.owed -= 1;
      fighter.attacks -= 1;
      idle = 0;
      referee.step('P11', () => `${fighter.form.name}'s turn passes, as that attack is gone.`);
    } else idle += 1;

    bout.turn = (bout.turn + 1) % bout.order.length;
    if (idle < bout.order.length) continue;
    nextMelee(referee, bout);
    idle = 0;
  }
}

function beginMelee(referee: Referee, bout: PalladiumBout, first?: Duellist): void {
  referee.step('P11', () => `Melee ${bout.round} begins.`);
  const alert: Duellist[] = [];
  const dazed: Duellist[] = [];
  for (const fighter of bout.fighters) {
    fighter.attacks = attacksOf(fighter);
    fighter.stunned = false;
    if (fighter !== first && stands(fighter)) (fighter.assaulted > 0 ? dazed : alert).push(fighter);
  }
  const order = first ? [first.seat] : [];
  for (const { seat } of ranked(referee, INITIATIVE, alert)) order.push(seat);
  for (const { seat } of ranked(referee, INITIATIVE, dazed)) order.push(seat);
  bout.order = order;
  bout.turn = 0;
  referee.step('P11', () => {
    const told = order.map((seat) => {
      const { form, attacks } = seated(bout, seat);
      return `${form.name} with ${formatCount(attacks, 'attack')}`;
    });
    return `First comes ${told.join(', then ')}.`;
  });
}

function attacksOf(fighter: Duellist): number {
  const hastened = isRunning(fighter, 'speed-of-the-stag') ? STAG_ATTACKS : 0;
  return Math.max(1, bonusesOf(fighter).attacks) + hastened;
}

/** No foe stands. Any whole blade there will do for the last stroke. */
function standOver(referee: Referee, bout: PalladiumBout, { form }: Duellist): void {
  if (bout.fighters.some(({ weaponSdc }) => weaponSdc.some((sdc) => sdc > 0))) return;
  referee.ruling('P11', () => `${form.name} has won, but there is no blade to take a head with.`);
  bout.ending = { outcome: 'broken-off' };
}
