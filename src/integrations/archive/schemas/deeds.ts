import { z } from 'zod';
import { CHARACTER_KINDS, type CharacterState } from '../../../domain/rules/character-state.js';
import type { Facts } from '../../../domain/rules/facts.js';
import type { Deed, Placement } from '../../../domain/timeline/deed.js';
import type { Judged, TransferEvent } from '../../../core/timeline/events/deed.events.js';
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
import { death, transfer, verdict } from './verdict.js';

const character = id;
const position = text.regex(/^[0-9a-z]{11}[!.][0-9a-z./]+~?$/).meta({ id: 'Position' });

export const bystanders = list(
  z.strictObject({ character, distanceMeters: z.number().nullable() }),
);

export const suppliedRolls = z.record(text, list(z.int()));

const beginning = {
  sheet: anyObject.nullable(),
  born: point.nullable(),
  sheetDate: point.nullable(),
  agesFrom: point.nullable(),
  watcher: flag,
};

const facts = exactly<Facts>()(
  z.discriminatedUnion('kind', [
    z.strictObject({
      kind: z.literal('birth'),
      character,
      characterKind: z.enum(CHARACTER_KINDS),
      ...beginning,
    }),
    z.strictObject({
      kind: z.literal('first-death'),
      character,
      manner: text.nullable(),
      violent: flag,
    }),
    z.strictObject({
      kind: z.literal('beheading'),
      victim: id,
      victor: id.nullable(),
      victorUnknown: flag,
      partners: list(id),
      bystanders,
      holyGround: flag,
      backstory: flag.nullable(),
      ranged: flag,
      choices: jsonObject,
    }),
    z.strictObject({
      kind: z.literal('action'),
      character,
      type: text,
      input: jsonObject,
      others: z.record(text, id),
    }),
    z.strictObject({
      kind: z.literal('adjustment'),
      character,
      reason: text,
      sheet: jsonObject,
      add: jsonObject,
      fought: z.literal(true).optional(),
    }),
    z.strictObject({ kind: z.literal('gathering') }),
    z.strictObject({ kind: z.literal('prize'), character }),
  ]),
);

const deed = exactly<Deed>()(
  z.strictObject({
    id,
    entry: count,
    facts,
    date,
    notBefore: point.nullable(),
    after: id.nullable(),
    place: id.nullable(),
    seed: text,
    rolls: suppliedRolls,
    slugs: z.record(text, text),
    visibility,
    victorVisibility: visibility,
    override: flag,
    notes: text.nullable(),
  }),
).meta({ id: 'Deed' });

const state = exactly<CharacterState>()(
  z.strictObject({
    kind: z.enum(CHARACTER_KINDS),
    status: z.enum(['alive', 'dead', 'vanished']),
    latent: z.record(text, count).nullable(),
    yearsAged: count,
    ...beginning,
  }),
);

const part = z.strictObject({
  characterId: id,
  role: z.enum(['subject', 'other', 'victim', 'victor', 'partner', 'bystander']),
  landmark: z.enum(['birth', 'first-death', 'awakening', 'death']).nullable(),
  game: count.nullable(),
  death: death.nullable(),
  state,
});

const judged = exactly<Judged>()(
  z.strictObject({
    verdict,
    rulesetVersion: count,
    ledger: list(id),
    parts: list(part),
    dies: list(id),
    games: list(count),
  }),
)
  .refine(
    (one) => one.ledger.length === one.verdict.transfers.length,
    'Each transfer needs one id in the ledger.',
  )
  .meta({ id: 'Judged' });

export const moved = z.strictObject({
  id,
  placement: exactly<Placement>()(z.strictObject({ latest: point, point, position })),
  formerPosition: position.nullable(),
  lives: list(id),
});

export const rejudged = moved.extend({ judged });

export const written = rejudged
  .extend({ deed, formerPeople: list(id) })
  .refine((data) => data.id === data.deed.id, 'The deed has another id than its event.');

export const retracted = z.strictObject({ id, lives: list(id), deed });

export const transferred = exactly<TransferEvent['data']>()(
  z.strictObject({
    deed: id,
    transfers: list(transfer.extend({ id, date, reverses: id.nullable() })),
  }),
);
