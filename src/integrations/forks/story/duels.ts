import { annotationsOf } from '../../../domain/annotations.js';
import type { Sheet } from '../../../domain/rules/character-state.js';
import { termsOf } from '../../../domain/rules/duelling/fight.js';
import { stateBeforeOpening } from '../../../modules/duels/duel-snapshot.js';
import { isChallenge } from '../../../modules/duels/duel-status.js';
import type { DuelEvent, DuelState } from '../../../modules/duels/duel.events.js';
import { toIds } from '../../../modules/duels/fighters.js';
import type { StoryDuel } from './story.js';

/**
 * The duel without its fighters' sheets and its bout, which holds them too. It cannot go on without
 * those, so an open duel is abandoned. A challenge has neither, and stays.
 */
export function withoutBout(
  duel: StoryDuel,
  round: number,
  conditions: DuelState['conditions'],
): StoryDuel {
  if (isChallenge(duel)) return duel;
  const { refereed, auto, bout, placeId, holyGround, breaches } = duel.standing;
  const { stakes } = termsOf(bout);
  return {
    ...duel,
    hasSheets: false,
    fighters: duel.fighters.map(({ id, slug, name, side }) => ({
      ...{ id, slug, name, side },
      ...{ age: null, sheet: {} },
    })),
    standing: {
      ...stateBeforeOpening({ refereed, auto, stakes }),
      exchanges: duel.exchanges.length,
      bout: { round, ending: duel.outcome && bout.ending, terms: { stakes } },
      ...{ conditions, placeId, holyGround, breaches },
    },
    outcome: duel.outcome ?? 'abandoned',
    warnings: [],
  };
}

/** `standIn` is the sheet of a fighter whose own was left out, since a restore checks every sheet. */
export function* toDuelEvents(duel: StoryDuel, standIn: () => Sheet): Generator<DuelEvent> {
  const { id, entry, date, seed, visibility, knownTo } = duel;
  const { standing, fighterIds, outcome, beheadingId, adjustmentIds, warnings } = duel;
  const fighters = duel.fighters.map((one) =>
    duel.hasSheets || isChallenge(duel) ? one : { ...one, sheet: standIn() },
  );
  const setup = { id, entry, date, seed, visibility, knownTo, ...annotationsOf(duel), fighters };
  if (isChallenge(duel)) yield { type: 'duel.challenged', data: { ...setup, standing } };
  for (const exchange of duel.exchanges) {
    yield exchange.kind === 'opening'
      ? { type: 'duel.opened', data: { ...setup, exchange, standing } }
      : { type: 'duel.exchanged', data: { id, exchange, standing: null } };
  }
  // A fighter has been merged into another character since.
  if (fighterIds.join() !== toIds(fighters).join())
    yield { type: 'duel.updated', data: { id, fighterIds, visibility, knownTo } };
  if (outcome !== null)
    yield { type: 'duel.ended', data: { id, outcome, beheadingId, adjustmentIds, warnings } };
}
