import { Field, ObjectType, type MiddlewareContext } from '@nestjs/graphql';
import { etagOf } from '../http/etag.js';

/** GraphQL has no header for each record, so there its ETag is a field. */
export function EtagField(): PropertyDecorator {
  return Field(() => String, {
    description: 'The same as its ETag in REST, for `ifMatch`.',
    middleware: [({ source }: MiddlewareContext<object>): string => etagOf(source)],
  });
}

@ObjectType({ isAbstract: true })
export class WithEtag {
  @EtagField()
  readonly etag?: string;
}
