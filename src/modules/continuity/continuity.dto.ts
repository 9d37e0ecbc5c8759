import { ObjectType } from '@nestjs/graphql';
import { manyOf, nested } from '../../core/api/fields/containers.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { idOrSlug } from '../../core/api/fields/reference.js';
import { choice, text, uuid } from '../../core/api/fields/types.js';
import { pageType } from '../../core/api/paging/page-type.js';
import { PageQuery } from '../../core/api/paging/page.js';
import { CONTINUITY_CODES, type ContinuityCode } from './finding.js';

const code = choice('ContinuityCode', CONTINUITY_CODES);

@Parameters()
export class ContinuityQuery extends PageQuery {
  @OptionalProperty(code)
  code?: ContinuityCode;

  @OptionalProperty(idOrSlug, { description: 'Is among its records.' })
  character?: string;
}

@ObjectType({ description: 'A record that a continuity problem is about.' })
export class ContinuityRecord {
  @Property(text(), { description: 'The kind of record.', example: 'character' })
  type!: string;

  @Property(uuid)
  id!: string;

  @Property(text(), { nullable: true, description: 'Null if it has none.', example: 'ramirez' })
  slug!: string | null;

  @Property(text(), { description: 'Its name or title.', example: 'Ramirez' })
  name!: string;
}

@ObjectType({ description: 'Something that cannot be true, but was not refused.' })
export class ContinuityProblem {
  @Property(code)
  code!: ContinuityCode;

  @Property(text(), { example: 'Ramirez (died 1542) cannot have taught Duncan (born 1592).' })
  detail!: string;

  @Property(manyOf(nested(() => ContinuityRecord)))
  records!: ContinuityRecord[];
}

export const ContinuityProblemPage = pageType(ContinuityProblem);
