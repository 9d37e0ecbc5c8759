import { ObjectType } from '@nestjs/graphql';
import { Property } from './property.js';
import { text, uuid } from './types.js';

/** GraphQL loads a `Reference` from the request's campaign. This is for what may not be in that one. */
@ObjectType({ description: 'Names a record or a campaign.' })
export class PlainReference {
  @Property(uuid)
  id!: string;

  @Property(text(), { example: 'connor' })
  slug!: string;

  @Property(text(), { example: 'Connor MacLeod' })
  name!: string;
}
