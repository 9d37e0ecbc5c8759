import { z } from 'zod';
import {
  EXCHANGE_KINDS,
  OUTCOMES,
  type ExchangeRecord,
  type Standing,
} from '../../../modules/duels/duel.js';
import type { Bout, Fighter } from '../../../domain/rules/duelling/swordplay.js';
import {
  anyObject,
  count,
  date,
  exactly,
  flag,
  id,
  jsonObject,
  list,
  point,
  text,
  visibility,
} from '../../../domain/schemas.js';
import { breaches, rolls, steps } from './verdict.js';

const ordinal = z.int32().positive();

const fighter = exactly<Fighter>()(
  z.strictObject({
    id,
    slug: text,
    name: text,
    side: id,
    age: z.int().nullable(),
    point: point.optional(),
    sheet: anyObject,
  }),
).meta({ id: 'Fighter' });

const fighters = list(fighter).refine(
  (all) =>
    new Set(all.map((one) => one.id)).size === Math.max(all.length, 2) &&
    all.slice(0, 2).every((one) => one.side === one.id) &&
    all.every(({ side }) => side === all[0]?.id || side === all[1]?.id),
  'A duel has two combatants, and each other fighter is on the side of one.',
);

const exchange = exactly<ExchangeRecord>()(
  z.strictObject({
    number: ordinal,
    round: ordinal,
    kind: z.enum(EXCHANGE_KINDS),
    characterId: id.nullable(),
    move: text.nullable(),
    targetId: id.nullable(),
    details: jsonObject,
    placeId: id.nullable(),
    rolls,
    steps,
    warnings: list(text),
  }),
).meta({ id: 'Exchange' });

const ending = z.discriminatedUnion('outcome', [
  z.strictObject({
    outcome: z.literal('beheaded'),
    victim: id,
    victor: id,
    destroyed: z.literal(true).optional(),
  }),
  z.strictObject({ outcome: z.literal('broken-off') }),
]);

const bout: z.ZodType<Bout> = z
  .looseObject({ round: ordinal, ending: ending.nullable() })
  .describe("Its other fields are the ruleset's own.");

const condition = z.strictObject({
  down: flag,
  wounds: jsonObject,
  pools: z.record(text, z.number()),
  stance: jsonObject,
});

const standing = exactly<Standing>()(
  z.strictObject({
    exchanges: ordinal,
    bout,
    awaiting: list(z.strictObject({ character: id, options: list(text) })),
    concealed: list(z.strictObject({ character: id, seenAs: text.nullable() })),
    conditions: z.record(id, condition),
    placeId: id.nullable(),
    holyGround: flag,
    breaches,
    override: flag,
  }),
).meta({ id: 'Standing' });

export const exchanged = z.strictObject({ id, exchange, standing: standing.nullable() });

export const joined = z.strictObject({ id, fighters, exchange, standing });

export const opened = joined.extend({ entry: count, date, seed: text, visibility });

export const ended = z.strictObject({
  id,
  outcome: z.enum(OUTCOMES),
  beheadingId: id.nullable(),
  adjustmentIds: list(id),
  warnings: list(text),
});

export const recast = z.strictObject({ id, fighterIds: list(id), visibility });
