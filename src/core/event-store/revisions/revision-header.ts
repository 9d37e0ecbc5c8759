import { z } from 'zod';
import { id, text } from '../../../domain/schemas.js';
import { LIMITS } from '../../../platform/limits.js';
import { ROLES } from '../../visibility/roles.js';

const authorSchema = z.strictObject({
  name: text,
  role: z.enum(ROLES),
  actingFor: text.max(LIMITS.actingForLength).nullable(),
});
/** The key that wrote a revision, as it was then, and the text of the request's `Acting-For`. */
export type RevisionAuthor = z.infer<typeof authorSchema>;

const causeSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('undo'), revision: id }),
  z.strictObject({ type: z.literal('import') }),
  z.strictObject({ type: z.literal('batch') }),
  z.strictObject({ type: z.literal('fork'), campaign: text }),
]);
/** What a write was, where its events cannot tell. */
export type RevisionCause = z.infer<typeof causeSchema>;

export const revisionHeaderSchema = z
  .strictObject({ id, author: authorSchema, cause: causeSchema.nullable() })
  .meta({ id: 'RevisionHeader', description: 'Only the first event of a revision has it.' });
/** The id is random, since a sequence number would tell a player of hidden writes. */
export type RevisionHeader = z.infer<typeof revisionHeaderSchema>;

export const ADMIN_AUTHOR: RevisionAuthor = { name: 'admin', role: 'storyteller', actingFor: null };
