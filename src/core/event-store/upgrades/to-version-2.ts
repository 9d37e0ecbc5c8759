import type { JsonObject } from '../../../domain/json/json-object.js';

type Fill = (data: JsonObject) => JsonObject;

const SLUGS = { slugsByAudience: null, entryByAudience: null };

/** For each subject, gives the fields that version 2 added the values that their absence meant. */
const FILLS: Partial<Record<string, Fill>> = {
  character: (data) => ({
    ...SLUGS,
    ...data,
  }),
  place: (data) => ({
    ...SLUGS,
    parentId: null,
    ...data,
  }),
  chronicle: (data) => ({
    ...SLUGS,
    ...data,
  }),
};

/** Converts the data of an event that release 0.1.0 wrote. */
export function toVersion2(type: string, data: object): object {
  const [subject = '', verb] = type.split('.');
  const fill = FILLS[subject];
  return fill && verb !== 'deleted' ? fill(data as JsonObject) : data;
}
