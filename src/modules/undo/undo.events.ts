import { z } from 'zod';
import { count, id } from '../../domain/schemas.js';

/** Says that a revision was taken back, or that the undo which took it back was itself undone. */
export const undoEventSchema = z.object({
  type: z.literal(['revision.undone', 'revision.redone']),
  data: z.strictObject({ id, firstSequence: count, lastSequence: count }),
});

export type UndoEvent = z.infer<typeof undoEventSchema>;
