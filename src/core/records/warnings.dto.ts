import { manyOf } from '../api/fields/containers.js';
import { OptionalProperty } from '../api/fields/property.js';
import { text } from '../api/fields/types.js';

export const WARNINGS =
  'In the reply to a write: the continuity problems that it caused, and what it kept secret unasked.';

/** Declares `warnings?: readonly string[]` in the reply of a record or a deed. */
export function WarningsProperty(): PropertyDecorator {
  return OptionalProperty(manyOf(text()), { description: WARNINGS });
}
