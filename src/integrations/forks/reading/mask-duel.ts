import type { Reference } from '../../../core/api/fields/reference.js';
import { mention } from '../../../domain/timeline/mention.js';
import type { Duel } from '../../../modules/duels/dto/duel.dto.js';
import type { Exchange } from '../../../modules/duels/dto/exchange.dto.js';
import type { DuelState, ExchangeRecord } from '../../../modules/duels/duel.events.js';
import { toIds } from '../../../modules/duels/fighters.js';
import { withoutBout } from '../story/duels.js';
import type { StoryDuel } from '../story/story.js';
import type { Mask } from './mask.js';

/** Makes a duel from the reader's reply, since the stored bout holds sheets and concealed moves. */
export function maskDuel(stored: StoryDuel, reply: Duel, mask: Mask): StoryDuel {
  const seen = reply.fighters.map(({ character, side, ...condition }, index) => ({
    // A fighter who was merged in secret has no reference in the reply.
    ...(character ?? (mask.people.get(stored.fighterIds[index]) as Reference)),
    side,
    condition,
  }));
  const fighters = seen.map(({ id, slug, side }) => ({
    ...{ id, slug, name: mention(id), side: side?.id ?? id },
    ...{ age: null, sheet: {} },
  }));
  const conditions = seen.map(({ id, condition: { down, wounds, pools, stance } }) => [
    id,
    { down, wounds: wounds ?? {}, pools: pools ?? {}, stance: stance ?? {} },
  ]);
  const duel: StoryDuel = {
    ...mask.base(stored),
    date: stored.date,
    seed: '',
    fighters,
    fighterIds: toIds(fighters),
    standing: { ...withIds(stored, toIds(fighters)), placeId: reply.place?.id ?? null },
    exchanges: reply.exchanges.map(toExchange),
    outcome: reply.outcome,
    beheadingId: stored.beheadingId,
    adjustmentIds: reply.adjustments,
    warnings: [],
    hasSheets: false,
  };
  return withoutBout(duel, reply.round, Object.fromEntries(conditions) as DuelState['conditions']);
}

/** The duel's state with these ids for its fighters, whose stored ids could reveal a merge. */
function withIds({ standing, fighters }: StoryDuel, ids: readonly string[]): DuelState {
  const toSeen = (id: string): string => ids[toIds(fighters).indexOf(id)] ?? id;
  const { bout, auto, breaches, challenger } = standing;
  const { ending } = bout;
  const defeat = ending && 'victor' in ending && ending;
  return {
    ...standing,
    bout: defeat
      ? {
          ...bout,
          ending: { ...defeat, victor: toSeen(defeat.victor), victim: toSeen(defeat.victim) },
        }
      : bout,
    ...(challenger && { challenger: toSeen(challenger) }),
    auto: auto.map(toSeen),
    breaches: breaches.map(({ rule, characters }) => ({
      rule,
      characters: characters.map(toSeen),
    })),
  };
}

function toExchange(exchange: Exchange): ExchangeRecord {
  const { number, round, kind, move, details, rolls, steps } = exchange;
  return {
    ...{ number, round, kind, move, details, rolls, steps },
    characterId: exchange.character?.id ?? null,
    targetId: exchange.target?.id ?? null,
    placeId: exchange.place?.id ?? null,
    warnings: [],
  } as ExchangeRecord;
}
