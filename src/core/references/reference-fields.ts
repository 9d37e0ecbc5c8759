import type { Type } from '@nestjs/common';
import type { FieldType } from '../api/fields/property.js';
import { referenceTo } from '../api/fields/reference.js';
import type { RecordName } from '../records/record-tables.js';

/** The reply class of each kind of record that a reference can name. */
export const REFERENCED_MODELS = new Map<RecordName, Type<object>>();

/** Marks the class that GraphQL gives for a reference, so that no other module need import it. */
export function ReferencedAs(name: RecordName): (model: Type<object>) => void {
  return (model) => void REFERENCED_MODELS.set(name, model);
}

function referenceField(name: RecordName): FieldType {
  return referenceTo(() => {
    const model = REFERENCED_MODELS.get(name);
    if (!model) throw new Error(`No class is marked @ReferencedAs('${name}').`);
    return model;
  });
}

export const characterReference = referenceField('character');
export const placeReference = referenceField('place');
export const groupReference = referenceField('group');
/** The reference's `name` is the chronicle's title. */
export const chronicleReference = referenceField('chronicle');
