import { ObjectType } from '@nestjs/graphql';
import { Property } from '../../core/api/fields/property.js';
import { text, uuid } from '../../core/api/fields/types.js';
import { pageType } from '../../core/api/paging/page-type.js';

@ObjectType({ description: 'A record or deed with a [[link]] to the one that was asked about.' })
export class Backlink {
  @Property(text(), { description: 'The kind of record, or of deed.', example: 'character' })
  type!: string;

  @Property(uuid)
  id!: string;

  @Property(text(), { nullable: true, description: 'Null if it has none.', example: 'ramirez' })
  slug!: string | null;

  @Property(text(), { example: 'Juan Ramirez' })
  title!: string;
}

export const BacklinkPage = pageType(Backlink);
