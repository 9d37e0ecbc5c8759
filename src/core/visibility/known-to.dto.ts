import { LIMITS } from '../../platform/limits.js';
import { listOf, manyOf } from '../api/fields/containers.js';
import { OptionalProperty, Property } from '../api/fields/property.js';
import { idOrSlug } from '../api/fields/reference.js';
import { characterReference } from '../references/reference-fields.js';

/** Declares `knownTo?: string[]` in a request, beside `visibility`. */
export function KnownToInput(
  description = 'The characters whose players see it, whatever its `visibility`.',
): PropertyDecorator {
  return OptionalProperty(listOf(idOrSlug, LIMITS.knownTo), {
    description: `${description} Only a Storyteller sets this.`,
    example: [],
  });
}

/** Declares `knownTo: Reference[]` in a reply, beside `visibility`. */
export function KnownToView(): PropertyDecorator {
  return Property(manyOf(characterReference), {
    description: 'The characters whose players know the secret. A player reads only their own.',
  });
}
