import { z } from 'zod';
import { text } from '../../domain/schemas.js';

/** How sure the author of an entry or a report is. */
export const evidenceSchema = z.strictObject({
  /** Stored as it was given, since each gaming group has its own scale. */
  confidence: z.union([text, z.number()]).nullable(),
});

export type Evidence = Readonly<z.infer<typeof evidenceSchema>>;
export type Confidence = NonNullable<Evidence['confidence']>;

export const NO_EVIDENCE: Evidence = { confidence: null };
