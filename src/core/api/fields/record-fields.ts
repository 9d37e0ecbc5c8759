import { InputType, ObjectType } from '@nestjs/graphql';
import type { Visibility } from '../../../domain/visibility.js';
import { LIMITS } from '../../../platform/limits.js';
import { WithEtag } from '../http/etag.js';
import { dictionary, listOf, manyOf } from './containers.js';
import { OptionalProperty, Property } from './property.js';
import { line, prose, slug, text, uuid, visibility } from './types.js';

export type ExternalIds = Readonly<Record<string, string | number>>;

const externalIds = dictionary(
  { oneOf: [{ type: 'string' }, { type: 'number' }] },
  (id) => typeof id === 'number' || (typeof id === 'string' && id.length <= LIMITS.nameLength),
  `a number, or text of at most ${LIMITS.nameLength} characters`,
  { keys: LIMITS.externalIds, keyLength: LIMITS.nameLength },
);
/** A reply has no limit on external ids, since a merged record keeps those of both records. */
const externalIdsOutput = {
  ...externalIds,
  openapi: { ...externalIds.openapi, maxProperties: undefined },
};
const EXTERNAL_IDS = { description: 'Its ids in other tools.', example: { kanka: '1985' } };

/** The input fields that characters and places share. */
@InputType({ isAbstract: true })
export class RecordInput {
  @Property(line(), { example: 'Connor MacLeod' })
  name!: string;

  @OptionalProperty(slug, {
    description: 'Made from the name if left out, when the record is made or revealed.',
    example: 'connor',
  })
  slug?: string;

  @OptionalProperty(visibility)
  visibility?: Visibility;

  @OptionalProperty(prose, { nullable: true })
  storytellerNotes?: string | null;

  @OptionalProperty(listOf(line()))
  tags?: string[];

  @OptionalProperty(externalIds, EXTERNAL_IDS)
  externalIds?: ExternalIds;
}

@ObjectType({ isAbstract: true })
export class RecordView extends WithEtag {
  @Property(uuid)
  id!: string;

  @Property(text(), { example: 'connor' })
  slug!: string;

  @Property(text(), { example: 'Connor MacLeod' })
  name!: string;

  @Property(visibility)
  visibility!: Visibility;

  @Property(text(), { nullable: true, description: 'Null for anyone but a Storyteller.' })
  storytellerNotes!: string | null;

  @Property(manyOf(text()))
  tags!: readonly string[];

  @Property(externalIdsOutput, EXTERNAL_IDS)
  externalIds!: ExternalIds;
}
