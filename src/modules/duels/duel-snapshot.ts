import type { Stakes } from '../../domain/rules/duelling/swordplay.js';
import type { DuelEvent, DuelSnapshot, DuelState } from './duel.events.js';
import { toIds } from './fighters.js';

export const NOT_ENDED = { outcome: null, beheadingId: null, adjustmentIds: [], warnings: [] };

/** The state of a duel that has its terms, and no exchange yet. */
export function stateBeforeOpening({
  refereed,
  auto,
  stakes,
}: Pick<DuelState, 'refereed' | 'auto'> & { readonly stakes: Stakes }): DuelState {
  return {
    ...{ exchanges: 0, refereed, auto, bout: { round: 1, ending: null, terms: { stakes } } },
    ...{ awaiting: [], concealed: [], conditions: {} },
    ...{ placeId: null, holyGround: false, breaches: [], override: false },
  };
}

/** The duel after one more of its events. Null before its first, and once it is deleted. */
export function evolveDuel(duel: DuelSnapshot | null, event: DuelEvent): DuelSnapshot | null {
  if (event.type === 'duel.restored') return event.data;
  if (event.type === 'duel.challenged')
    return { ...event.data, fighterIds: toIds(event.data.fighters), exchanges: [], ...NOT_ENDED };
  if (event.type === 'duel.opened' || event.type === 'duel.accepted') {
    const { exchange, ...setup } = event.data;
    return { ...setup, fighterIds: toIds(setup.fighters), exchanges: [exchange], ...NOT_ENDED };
  }
  if (!duel || event.type === 'duel.deleted') return null;
  if (!('exchange' in event.data)) return { ...duel, ...event.data };
  const { exchange, standing, ...joined } = event.data;
  return {
    ...duel,
    ...('fighters' in joined && { ...joined, fighterIds: toIds(joined.fighters) }),
    standing: standing ?? duel.standing,
    exchanges: [...duel.exchanges, exchange],
  };
}
