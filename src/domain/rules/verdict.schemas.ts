import { z } from 'zod';
import { count, exactly, flag, id, list, point, text } from '../schemas.js';
import { CHARACTER_KINDS, type CharacterState } from './character-state.js';
import { birthFacts } from './facts.js';
import { ACCOUNTS, type Death, type Verdict } from './verdict.js';

const secret = z.literal(true).optional();

const account = z
  .strictObject({ account: z.enum(ACCOUNTS), character: id.nullable() })
  .refine(
    (one) => (one.account === 'character') === (one.character !== null),
    "A character's account, and no other, names a character.",
  )
  .meta({ id: 'Account' });

const amount = z.strictObject({ pool: text, amount: count }).meta({ id: 'Amount' });

export const transfer = z.strictObject({
  from: account,
  to: account,
  given: amount,
  received: amount,
  reason: text,
});

const change = z
  .strictObject({ character: id, field: text, before: z.unknown(), after: z.unknown() })
  .meta({ id: 'Change' });

export const death = exactly<Death>()(
  z.strictObject({
    character: id,
    fate: z.enum(['dead', 'vanished']),
    killer: id.nullable(),
    heir: account.nullable(),
  }),
).meta({ id: 'Death' });

export const breach = z.strictObject({ rule: z.enum(['one-on-one', 'holy-ground', 'only-one']) });

export const rolls = z.record(
  text,
  z.strictObject({ faces: list(z.int()), result: z.number(), secret }),
);

export const steps = list(z.strictObject({ rule: text, text, ruling: flag, secret }));

export const verdict = exactly<Verdict>()(
  z.strictObject({
    breaches: list(breach),
    rolls,
    transfers: list(transfer),
    changes: list(change),
    openChanges: list(change).optional(),
    effects: list(
      z.looseObject({ type: text, character: id.optional(), target: id.optional(), secret }),
    ),
    steps,
    warnings: list(text),
    deaths: list(death),
  }),
).meta({ id: 'Verdict' });

export const characterState = exactly<CharacterState>()(
  z.strictObject({
    kind: z.enum(CHARACTER_KINDS),
    status: z.enum(['alive', 'dead', 'vanished']),
    latent: z.record(text, count).nullable(),
    yearsAged: count,
    lastDeedAt: point.optional(),
    secondsAhead: z.number().optional(),
    ...birthFacts.omit({ kind: true, character: true, characterKind: true }).shape,
  }),
);
