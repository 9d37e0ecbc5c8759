import type { DuelEvent } from '../duel.events.js';
import type { OngoingFight } from './duel-aggregate.js';

/** One event for each exchange of a write. */
export function eventsOf(fight: OngoingFight): DuelEvent[] {
  const { made, fighters, duel } = fight;
  const { id } = duel;
  const standing = fight.standing();
  return made.map((exchange): DuelEvent => {
    if (exchange.kind === 'opening')
      return { type: 'duel.opened', data: { ...duel, exchange, standing } };
    if (exchange.kind === 'join')
      return { type: 'duel.joined', data: { id, fighters, exchange, standing } };
    return {
      type: 'duel.exchanged',
      data: { id, exchange, standing: exchange === made.at(-1) ? standing : null },
    };
  });
}
