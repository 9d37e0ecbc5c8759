import { Injectable } from '@nestjs/common';
import {
  discriminatedUnion,
  OpenApiSchemas,
  type JsonSchema,
  type NamedSchemas,
} from '../../core/api/http/openapi-schemas.js';
import { DeedKindRegistry } from '../../domain/rules/deed-kind-registry.js';
import type { DeedKind } from './deed-kind.js';
import { Deed } from './dto/deed.dto.js';

/** Makes `Deed` the union of its kinds in OpenAPI, which a client tells apart by `kind`. */
@Injectable()
export class DeedSchemas extends OpenApiSchemas {
  constructor(private readonly kinds: DeedKindRegistry<DeedKind>) {
    super();
  }

  declare(ofDtos: Readonly<NamedSchemas>): NamedSchemas {
    const names = this.kinds.all.map(({ name, reply }) => [name, reply.name] as const);
    const narrowed = names.map(([value, name]): [string, JsonSchema] => {
      const kind: JsonSchema = { type: 'string', enum: [value] };
      return [name, { ...ofDtos[name], properties: { ...ofDtos[name]?.properties, kind } }];
    });
    return { ...Object.fromEntries(narrowed), [Deed.name]: discriminatedUnion('kind', names) };
  }
}
