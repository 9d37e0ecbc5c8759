import { ObjectType } from '@nestjs/graphql';
import { manyOf } from '../../core/api/fields/containers.js';
import { dateOutput, DateView } from '../../core/api/fields/date.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { Reference } from '../../core/api/fields/reference.js';
import { choice, flag, integer } from '../../core/api/fields/types.js';
import { pageType, UNCERTAIN_DESCRIPTION } from '../../core/api/paging/page-type.js';
import { PageQuery } from '../../core/api/paging/page.js';
import { characterReference } from '../../core/references/reference-fields.js';
import { UncertainProperty } from '../../core/records/timing.dto.js';
import type { AccountKind } from '../../domain/rules/verdict.js';
import { accountKind } from '../transfers/transfer.dto.js';
import { LINEAGE_DIRECTIONS, LINEAGE_KINDS, type LineageOptions } from './link.js';

const SORTS = ['depth', 'date', '-date'] as const;

/** The query parameters for `LineageOptions`, shared by the list and the picture. */
export const LINEAGE_PARAMETERS = {
  kind: [
    choice('LineageKind', LINEAGE_KINDS),
    { optional: true, description: '`quickening` if left out.' },
  ],
  direction: [
    choice('LineageDirection', LINEAGE_DIRECTIONS),
    { optional: true, description: '`ancestors` if left out: whom they carry, or their teachers.' },
  ],
  depth: [
    integer(0, 2 ** 31 - 1),
    { optional: true, description: 'How many links to follow; all if left out.' },
  ],
} as const;

@Parameters()
export class LineageQuery extends PageQuery {
  @Property(...LINEAGE_PARAMETERS.kind)
  kind?: LineageOptions['kind'];

  @Property(...LINEAGE_PARAMETERS.direction)
  direction?: LineageOptions['direction'];

  @Property(...LINEAGE_PARAMETERS.depth)
  depth?: number;

  @OptionalProperty(choice('LineageSort', SORTS), { description: '`depth` if left out.' })
  sort?: (typeof SORTS)[number];
}

@ObjectType()
export class LineageEntry {
  @Property(characterReference)
  character!: Reference;

  @Property(manyOf(characterReference), { description: 'Everyone who links to them.' })
  via!: Reference[];

  @Property(integer(), { description: 'The fewest links that lead to them.', example: 1 })
  depth!: number;

  @Property(dateOutput, {
    nullable: true,
    description: 'The date of the death, or of the start of the teaching.',
  })
  date!: DateView | null;

  @UncertainProperty()
  uncertain?: boolean;
}

export const LineagePage = pageType(LineageEntry, undefined, 'Lineage');

@ObjectType({ description: "Where a character's Quickening is." })
export class Holder {
  @Property(accountKind, {
    nullable: true,
    description: 'Null for a character who has no Quickening.',
  })
  account!: AccountKind | null;

  @Property(characterReference, { nullable: true })
  character!: Reference | null;

  @Property(manyOf(characterReference), {
    description: 'Everyone who has held it, from its first owner on.',
  })
  path!: Reference[];

  @OptionalProperty(flag, { description: UNCERTAIN_DESCRIPTION })
  uncertain?: boolean;
}
