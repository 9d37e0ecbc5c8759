import { ObjectType } from '@nestjs/graphql';
import { listOf, manyOf, nested } from '../../core/api/fields/containers.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { uuid, visibility } from '../../core/api/fields/types.js';
import type { Visibility } from '../../domain/visibility.js';

@Parameters()
export class AudienceQuery {
  @OptionalProperty(
    { ...listOf(uuid), fromText: (sent) => sent.split(',') },
    { description: 'Of records, deeds or duels. Any that names nothing is ignored.' },
  )
  ids?: string[];
}

@ObjectType({ description: 'Who sees a record, deed or duel, with all that it is hidden with.' })
export class RecordAudience {
  @Property(uuid)
  id!: string;

  @Property(visibility, { description: 'The most open level that sees it, `knownTo` aside.' })
  visibility!: Visibility;
}

@ObjectType()
export class Audiences {
  @Property(manyOf(nested(() => RecordAudience)), { description: 'In the order of their ids.' })
  audiences!: RecordAudience[];
}
