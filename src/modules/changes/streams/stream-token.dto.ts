import { ObjectType } from '@nestjs/graphql';
import { instant } from '../../../core/api/fields/instant.js';
import { OptionalProperty, Parameters, Property } from '../../../core/api/fields/property.js';
import { text } from '../../../core/api/fields/types.js';
import { LIMITS } from '../../../platform/limits.js';
import { ChangesQuery } from '../change.dto.js';

@Parameters()
export class StreamQuery extends ChangesQuery {
  @OptionalProperty(text(LIMITS.tokenLength), {
    description:
      'For a stream, a token from `POST changes/tokens` takes the place of the key and `as`.',
  })
  token?: string;
}

@ObjectType({ description: "Lets a browser's EventSource follow changes without a key." })
export class StreamToken {
  @Property(text(), { description: 'The secret. It is shown only this once.' })
  token!: string;

  @Property(text(), { description: 'The address of the stream, with the token.' })
  url!: string;

  @Property(instant, { description: 'Connect before then. An open stream puts it off.' })
  expiresAt!: string;
}
