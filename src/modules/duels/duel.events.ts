import { z } from 'zod';
import { annotationsSchema } from '../../domain/annotations.js';
import { DEFEATS, STAKES, type Bout, type Fighter } from '../../domain/rules/duelling/swordplay.js';
import { breach, rolls, steps } from '../../domain/rules/verdict.schemas.js';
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
  secrecyFields,
  text,
} from '../../domain/schemas.js';

export const OUTCOMES = ['beheaded', ...DEFEATS, 'broken-off', 'stalemate', 'abandoned'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const EXCHANGE_KINDS = ['opening', 'move', 'join', 'move-to', 'break-off'] as const;
export type ExchangeKind = (typeof EXCHANGE_KINDS)[number];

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
    mortal: z.literal(true).optional(),
  }),
).meta({ id: 'Fighter' });

/** The fighters as they entered the duel, the two combatants first. Each `name` is a mention. */
const fighters = list(fighter).refine(
  (all) =>
    new Set(all.map((one) => one.id)).size === Math.max(all.length, 2) &&
    all.slice(0, 2).every((one) => one.side === one.id) &&
    all.every(({ side }) => side === all[0]?.id || side === all[1]?.id),
  'A duel has two combatants, and each other fighter is on the side of one.',
);

const exchange = z
  .strictObject({
    /** The opening is exchange 1. */
    number: ordinal,
    round: ordinal,
    kind: z.enum(EXCHANGE_KINDS),
    characterId: id.nullable(),
    move: text.nullable(),
    /** The target of a move, or the combatant whose side a newcomer takes. */
    targetId: id.nullable(),
    details: jsonObject,
    /** The place where the duel opens, or to which it moves. */
    placeId: id.nullable(),
    rolls,
    steps,
    warnings: list(text),
  })
  .meta({ id: 'Exchange' });

const ending = z.discriminatedUnion('outcome', [
  z.strictObject({
    outcome: z.literal('beheaded'),
    victim: id,
    victor: id,
    destroyed: z.literal(true).optional(),
  }),
  z.strictObject({ outcome: z.enum(DEFEATS), victim: id, victor: id }),
  z.strictObject({ outcome: z.literal('broken-off') }),
]);

const terms = z.strictObject({
  stakes: z.enum(STAKES),
  survivors: list(id).optional(),
  merciful: list(id).optional(),
});

const bout: z.ZodType<Bout> = z
  .looseObject({
    round: ordinal,
    ending: ending.nullable(),
    terms: terms.optional(),
    surrender: z.strictObject({ by: id, to: id }).optional(),
  })
  .describe("Its other fields are the ruleset's own.");

const condition = z.strictObject({
  down: flag,
  wounds: jsonObject,
  pools: z.record(text, z.number()),
  stance: jsonObject,
});

/** A move that is made, and waits for a roll. It is played again from its start after each one. */
const pending = z.strictObject({
  move: z.strictObject({
    character: id,
    move: text,
    target: id.optional(),
    details: anyObject.optional(),
    byPlayer: flag.optional(),
  }),
  /** What the move's request stated, and the faces of each roll since. */
  rolls: z.record(text, list(z.int())),
  choices: jsonObject.optional(),
  /** The rolls that were asked for so far. The server makes those that are not in `rolls`. */
  asked: list(text),
  roll: z.strictObject({
    name: text,
    character: id,
    count: ordinal,
    sides: ordinal,
    open: flag.optional(),
  }),
});

const state = z
  .strictObject({
    /** The number of exchanges so far. A challenge has none. */
    exchanges: z.int32().nonnegative(),
    /** In a challenge: the combatant whose player made it. */
    challenger: id.optional(),
    /** False if the table fights. */
    refereed: flag,
    bout,
    /** The fighters whom the server plays. */
    auto: list(id),
    /** The fighters who are asked for their dice, if any. */
    ownDice: list(id).optional(),
    pending: pending.optional(),
    awaiting: list(z.strictObject({ character: id, options: list(text) })),
    concealed: list(z.strictObject({ character: id, seenAs: text.nullable() })),
    conditions: z.record(id, condition),
    placeId: id.nullable(),
    holyGround: flag,
    breaches: list(breach.extend({ characters: list(id) })),
    override: flag,
  })
  .meta({ id: 'Standing' });

/** When one write makes several exchanges, only the last event has the duel's state. */
const exchanged = z.strictObject({ id, exchange, standing: state.nullable() });

/** With no new exchange, a move waits for a roll, or other fighters are asked for their dice. */
const diceChanged = z.strictObject({ id, standing: state });

/** The last of `fighters` is the newcomer. */
const joined = z.strictObject({ id, fighters, exchange, standing: state });

const opened = joined.extend({
  ...annotationsSchema.shape,
  entry: count,
  date,
  seed: text,
  ...secrecyFields,
});

/** A player proposes a duel. Its fighters have empty sheets, and it has no seed. */
const challenged = opened
  .omit({ exchange: true })
  .refine(({ standing }) => standing.exchanges === 0, 'A challenge has no exchanges.');

const ended = z.strictObject({
  id,
  outcome: z.enum(OUTCOMES),
  beheadingId: id.nullable(),
  adjustmentIds: list(id),
  warnings: list(text),
});

/** The duel was hidden or revealed, or a fighter was merged into another character. */
const updated = z.strictObject({ id, fighterIds: list(id), ...secrecyFields });

/** Repeats the duel's `entry`, by which search orders its hits. */
const annotated = annotationsSchema.extend({ id, entry: count });

/** An undo has put the duel back as it was. The event has all of it. */
const restored = opened.omit({ exchange: true }).extend({
  fighterIds: list(id),
  exchanges: list(exchange),
  ...ended.omit({ id: true }).shape,
  outcome: z.enum(OUTCOMES).nullable(),
});

/** The schemas of the duel events, as options of a union that is discriminated by `type`. */
export const DUEL_EVENT_SCHEMAS = [
  z.object({ type: z.literal('duel.challenged'), data: challenged }),
  z.object({ type: z.literal('duel.accepted'), data: opened }),
  z.object({ type: z.literal('duel.opened'), data: opened }),
  z.object({ type: z.literal('duel.exchanged'), data: exchanged }),
  z.object({ type: z.literal('duel.dice-changed'), data: diceChanged }),
  z.object({ type: z.literal('duel.joined'), data: joined }),
  z.object({ type: z.literal('duel.ended'), data: ended }),
  z.object({ type: z.literal('duel.updated'), data: updated }),
  z.object({ type: z.literal('duel.annotated'), data: annotated }),
  z.object({ type: z.literal('duel.restored'), data: restored }),
  z.object({ type: z.literal('duel.deleted'), data: z.strictObject({ id }) }),
] as const;

export type DuelEvent = z.infer<(typeof DUEL_EVENT_SCHEMAS)[number]>;

/** One thing that happened in a duel. Unlike a deed, an exchange is never judged again. */
export type ExchangeRecord = z.infer<typeof exchange>;

/**
 * A duel between two exchanges, stored under the key `standing`. The state includes what the rules
 * derive from the bout, so that reading a duel runs no rule.
 */
export type DuelState = z.infer<typeof state>;

export type PendingMove = z.infer<typeof pending>;

/** The fields that are set when a duel opens. */
export type DuelSetup = Omit<z.infer<typeof opened>, 'exchange' | 'standing'>;

/** A whole duel, with its exchanges. */
export type DuelSnapshot = z.infer<typeof restored>;

/** The deeds that an ended duel added to the timeline. */
export type OutcomeDeeds = Omit<z.infer<typeof ended>, 'id' | 'outcome'>;
