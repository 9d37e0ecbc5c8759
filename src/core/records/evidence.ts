import { z } from 'zod';
import { list, text } from '../../domain/schemas.js';

/** The fields in which an entry or a report says how its author knows. */
export const evidenceSchema = z.strictObject({
  /** Stored as it was given, since each gaming group has its own scale. */
  confidence: z.union([text, z.number()]).nullable(),
  sources: list(text),
});

export type Evidence = Readonly<z.infer<typeof evidenceSchema>>;
export type Confidence = NonNullable<Evidence['confidence']>;

export const NO_EVIDENCE: Evidence = { confidence: null, sources: [] };
