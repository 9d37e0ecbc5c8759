import { ObjectType } from '@nestjs/graphql';
import { manyOf, nested } from '../../core/api/fields/containers.js';
import { dateOutput, DateView } from '../../core/api/fields/date.js';
import { PlainReference } from '../../core/api/fields/plain-reference.js';
import { Parameters, Property } from '../../core/api/fields/property.js';
import { idOrSlug } from '../../core/api/fields/reference.js';
import { choice, integer, text } from '../../core/api/fields/types.js';
import { pageType } from '../../core/api/paging/page-type.js';
import { PageQuery } from '../../core/api/paging/page.js';
import type { AccountKind } from '../../domain/rules/verdict.js';
import { status, type Status } from '../characters/character.dto.js';
import { accountKind } from '../transfers/transfer.dto.js';

export const ASPECTS = ['existence', 'status', 'death', 'killer', 'heads', 'holder'] as const;
export type Aspect = (typeof ASPECTS)[number];

@Parameters()
export class CompareQuery extends PageQuery {
  @Property(idOrSlug, { description: "The other campaign's id or slug." })
  with!: string;
}

const record = nested(() => PlainReference);

@ObjectType()
export class ComparedDeath {
  @Property(dateOutput)
  date!: DateView;

  @Property(record, { nullable: true })
  place!: PlainReference | null;

  @Property(text(), { nullable: true, description: '`beheading` for the victim of one.' })
  cause!: string | null;
}

@ObjectType({ description: "Where a character's Quickening is." })
export class ComparedHolder {
  @Property(accountKind, { nullable: true, description: 'Null for one who has no Quickening.' })
  account!: AccountKind | null;

  @Property(record, { nullable: true })
  character!: PlainReference | null;
}

@ObjectType({ description: 'What became of a character in one campaign.' })
export class Fate {
  @Property(status)
  status!: Status;

  @Property(nested(() => ComparedDeath), { nullable: true })
  death!: ComparedDeath | null;

  @Property(record, { nullable: true })
  killer!: PlainReference | null;

  @Property(integer())
  heads!: number;

  @Property(nested(() => ComparedHolder))
  holder!: ComparedHolder;
}

@ObjectType({ description: 'A character who fares differently in two campaigns.' })
export class Comparison {
  @Property(record, { description: 'As this campaign names them, or else as the other does.' })
  character!: PlainReference;

  @Property(manyOf(choice('ComparedAspect', ASPECTS)), {
    description: '`existence` alone for a character who is in only one campaign.',
  })
  differences!: Aspect[];

  @Property(nested(() => Fate), { nullable: true, description: 'In this campaign.' })
  here!: Fate | null;

  @Property(nested(() => Fate), { nullable: true, description: 'In the other campaign.' })
  there!: Fate | null;
}

export const ComparisonPage = pageType(Comparison);
