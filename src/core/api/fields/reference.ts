import type { Type } from '@nestjs/common';
import { ApiSchema } from '@nestjs/swagger';
import type { GraphQLResolveInfo } from 'graphql';
import { isExternalName } from '../../../domain/text/external-names.js';
import { isUuid } from '../../../domain/text/slugs.js';
import { LIMITS } from '../../../platform/limits.js';
import type { GraphqlContext } from '../graphql/context.js';
import { selectsOnlyReferenceFields } from '../graphql/record-loaders.js';
import { listOf } from './containers.js';
import { InvalidValueError, Property, type FieldType } from './property.js';
import { line, text, uuid } from './types.js';

/** Loading a record, even from the loader's cache, takes as long as this many plain fields. */
const WEIGHT_OF_LOAD = 4;

@ApiSchema({ description: 'Names a character, a place or a group.' })
export class Reference {
  @Property(uuid)
  id!: string;

  @Property(text(), { example: 'connor' })
  slug!: string;

  @Property(text(), { example: 'Connor MacLeod' })
  name!: string;
}

const name = line('ext::'.length + 2 * LIMITS.nameLength);

/** An id, a slug or an `ext:` name, in a request. Spaces may be part of another tool's id. */
export const idOrSlug: FieldType = {
  ...name,
  read: (sent) => (typeof sent === 'string' && !isExternalName(sent) ? sent.trim() : sent),
};

/** Names what has no slug, such as a deed. */
export const idOrExternalName: FieldType = {
  ...name,
  openapi: { type: 'string' },
  graphql: uuid.graphql,
  read(sent) {
    if (typeof sent !== 'string' || isExternalName(sent)) return sent;
    if (!isUuid(sent)) throw new InvalidValueError('This must be a UUID or ext:<tool>:<id>.');
    return sent.toLowerCase();
  },
};

/**
 * Several ids or slugs. A query string separates them with commas, or repeats the parameter.
 * There, a comma within an `ext:` name is written `\,`.
 */
export const idsOrSlugs: FieldType = {
  ...listOf(idOrSlug),
  fromText: (sent) =>
    sent
      .split(/(?<!\\),/)
      .filter(Boolean)
      .map((one) => one.replaceAll('\\,', ',')),
};

/** A reference in a reply. GraphQL resolves it to the whole record, loaded in a batch. */
export function referenceTo(model: () => Type<object>): FieldType {
  return {
    openapi: { type: () => Reference },
    graphql: model,
    async middleware({ context, info }, next) {
      const { records, scope, budget } = context as GraphqlContext;
      const value = (await next()) as Reference | Reference[] | null;
      if (!value || selectsOnlyReferenceFields(info as GraphQLResolveInfo)) return value;
      // Counted first, since every list of a reply starts its loads before any has a record.
      await budget?.admit(value, WEIGHT_OF_LOAD * (Array.isArray(value) ? value.length : 1));
      const load = (reference: Reference): Promise<object> =>
        records.load(model(), reference, scope);
      return Array.isArray(value) ? Promise.all(value.map(load)) : load(value);
    },
  };
}
