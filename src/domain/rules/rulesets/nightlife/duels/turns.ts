// Who moves when in a refereed duel, and against whom.
import type { Referee } from '../../../duelling/referee.js';
import type { Move } from '../../../duelling/swordplay.js';
import { Refusal } from '../../../refusal.js';
import { fightingAbility } from '../abilities.js';
import { SWORDPLAY_RULE } from './blows.js';
import {
  copyDuellist,
  foesOf,
  getDuellist,
  isUp,
  type Duellist,
  type NightlifeBout,
} from './bout.js';

/** A tie is rolled again, so that neither side gains by being listed first. */
export function addDuellist(referee: Referee, bout: NightlifeBout, form: Duellist): Duellist {
  const duellist = copyDuellist(form);
  const dexterity = fightingAbility(form.sheet, 'dexterity');
  do {
    const { result } = referee.roll('initiative', form.slug, { count: 1, sides: 100 });
    duellist.initiative = result + dexterity;
  } while (bout.seats.some(({ initiative }) => initiative === duellist.initiative));
  referee.ruling(SWORDPLAY_RULE, () => `${form.name} has an initiative of ${duellist.initiative}.`);
  bout.seats.push(duellist);
  return duellist;
}

export function pickVictim(
  bout: NightlifeBout,
  attacker: Duellist,
  { move, target }: Move,
): Duellist {
  const wantsUp = move !== 'behead';
  const victim = foesOf(bout, attacker).find(
    (foe) => isUp(foe) === wantsUp && foe.id === (target ?? foe.id),
  );
  if (victim) return victim;
  const detail = `The target must be a foe who is in the fight, and is ${wantsUp ? 'standing' : 'down'}.`;
  throw Refusal.ofField('invalid-action', '/target', detail, SWORDPLAY_RULE);
}

/** N10: a try takes no turn and may cost nothing, so repeating it would be a certain escape. */
export function noteAttemptToBreakOff(bout: NightlifeBout, trying: readonly string[]): void {
  for (const character of trying) {
    const { name, state } = getDuellist(bout, character);
    if (state.triedToBreakOffIn === bout.round) {
      const cause = `${name} has tried to break off in this round already.`;
      throw new Refusal('invalid-action', cause, { rule: 'N10' });
    }
    state.triedToBreakOffIn = bout.round;
  }
}
