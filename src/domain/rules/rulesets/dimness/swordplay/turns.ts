import type { Referee } from '../../../duelling/referee.js';
import { healForRounds, isDown } from '../health.js';
import { describeHealing } from '../time.js';
import { isStanding, toDuellist, type DimnessBout, type Duellist } from './bout.js';
import { RULE } from './exchange.js';
import type { Form } from './form.js';

const ONE_DIE = { count: 1, sides: 10 };

export function open(referee: Referee, a: Form, b: Form): DimnessBout {
  const initiative = ({ slug, wits }: Form): number =>
    wits + referee.roll('initiative', slug, ONE_DIE).result;
  let lead = 0;
  while (lead === 0) lead = initiative(a) - initiative(b);
  const [first, second] = lead > 0 ? [a, b] : [b, a];
  referee.ruling(
    RULE,
    () => `${a.name} and ${b.name} draw their swords, and ${first.name} is the quicker.`,
  );
  const duellists = [toDuellist(first), toDuellist(second)];
  const turn = Math.max(0, duellists.findIndex(isStanding));
  return { round: 1, ending: null, duellists, turn, attack: null, holyGround: false };
}

/** Passes over those who are down. If all are, the first waits, so that the rounds go on. */
export function endTurn(referee: Referee, bout: DimnessBout): void {
  if (bout.ending) return;
  const { duellists, turn } = bout;
  bout.turn = duellists.findIndex((one, index) => index > turn && isStanding(one));
  if (bout.turn >= 0) return;
  for (const duellist of duellists) healForRound(referee, duellist);
  bout.round += 1;
  bout.turn = Math.max(0, duellists.findIndex(isStanding));
}

/** D9: the round in which a fighter falls heals nothing, so a foe always has a turn to finish it. */
function healForRound(referee: Referee, duellist: Duellist): void {
  const { form, health, exerted } = duellist;
  duellist.exerted = false;
  if (!form.immortal || health.damage === 0 || (exerted && isDown(duellist))) return;
  healForRounds(duellist, { rating: form.rating, resting: !exerted, rounds: 1 });
  if (duellist.health.damage < health.damage)
    referee.step('D9', () => describeHealing(form.name, health, duellist.health));
}
