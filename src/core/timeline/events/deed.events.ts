import { z } from 'zod';
import { DeedKindRegistry } from '../../../domain/rules/deed-kind-registry.js';
import { birthFacts, DEED_ROLES } from '../../../domain/rules/facts.js';
import { characterState, death, transfer, verdict } from '../../../domain/rules/verdict.schemas.js';
import { count, date, id, list, point, text } from '../../../domain/schemas.js';
import { type Deed, deedSchema } from '../../../domain/timeline/deed.js';

const position = text.regex(/^[0-9a-z]{11}[!.][0-9a-z./]+~?$/).meta({ id: 'Position' });

const part = z.strictObject({
  characterId: id,
  role: z.enum(DEED_ROLES),
  landmark: z.enum(['birth', 'first-death', 'awakening', 'death']).nullable(),
  game: count.nullable(),
  death: death.nullable(),
  state: characterState,
});
export type Part = z.infer<typeof part>;

/** Everything that judging produced, so that replaying the event runs no rule. */
const judged = z
  .strictObject({
    verdict,
    rulesetVersion: count,
    /** The ids of the verdict's transfers. */
    ledger: list(id),
    parts: list(part),
    dies: list(id),
    games: list(count),
  })
  .refine(
    ({ ledger, verdict: { transfers } }) => ledger.length === transfers.length,
    'Each transfer needs one id in the ledger.',
  )
  .meta({ id: 'Judged' });
export type Judged = z.infer<typeof judged>;

const moved = z.strictObject({
  id,
  placement: z.strictObject({ latest: point, point, position }),
  /** Set if the position has changed. */
  formerPosition: position.nullable(),
  /** The characters whose birth, First Death or death the deed is, or was. */
  lives: list(id),
});

const rejudged = moved.extend({ judged });

const ledgerLine = transfer.extend({
  id,
  date,
  /** The transfer that the line undoes. */
  reverses: id.nullable(),
  /** If the line undoes a reversal: the transfer that is now in force again. */
  reinstates: id.optional(),
});
export type LedgerLine = z.infer<typeof ledgerLine>;

export const transferEventSchema = z.object({
  type: z.literal(['quickening.transferred']),
  data: z.strictObject({ deed: id, transfers: list(ledgerLine) }),
});
export type TransferEvent = z.infer<typeof transferEventSchema>;

interface Written extends z.infer<typeof rejudged> {
  readonly deed: Deed;
  /** The characters whom an amendment removed from the deed. */
  readonly formerPeople: readonly string[];
}

type EventSchema<Type extends string, Data> = z.ZodObject<{
  type: z.ZodLiteral<Type>;
  data: z.ZodType<Data>;
}>;

type DeedEventSchemas = [
  EventSchema<'deed.recorded' | 'deed.amended', Written>,
  EventSchema<'deed.rejudged', z.infer<typeof rejudged>>,
  EventSchema<'deed.moved', z.infer<typeof moved>>,
  EventSchema<'deed.annotated', Pick<Written, 'id' | 'deed'>>,
  EventSchema<'deed.retracted', Pick<Written, 'id' | 'lives' | 'deed'>>,
];
export type DeedEvent = z.infer<DeedEventSchemas[number]>;

/** The schemas of the deed events, for births and for deeds of these kinds. */
export function deedEventSchemas(kinds: DeedKindRegistry): DeedEventSchemas {
  const facts = z.discriminatedUnion('kind', [
    birthFacts,
    ...kinds.all.map(({ schema }) => schema),
  ]);
  const deed = deedSchema.extend({ facts }).meta({ id: 'Deed' });
  const written = rejudged
    .extend({ deed, formerPeople: list(id) })
    .refine((data) => data.id === data.deed.id, 'The deed has another id than its event.');
  const retracted = z.strictObject({ id, lives: list(id), deed });
  return [
    z.object({ type: z.literal(['deed.recorded', 'deed.amended']), data: written }),
    z.object({ type: z.literal(['deed.rejudged']), data: rejudged }),
    z.object({ type: z.literal(['deed.moved']), data: moved }),
    z.object({ type: z.literal(['deed.annotated']), data: z.strictObject({ id, deed }) }),
    z.object({ type: z.literal(['deed.retracted']), data: retracted }),
  ];
}
