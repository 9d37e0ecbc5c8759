import { Injectable, type ArgumentMetadata, type PipeTransform, type Type } from '@nestjs/common';
import { assertExactNumbers } from './exact-numbers.js';
import { parseDto, parseParameters } from './parse-dto.js';
import { isParameters, propertiesOf } from './property.js';
import { assertStorable } from './storable.js';

/** Checks every body, parameter and GraphQL argument before a handler sees it. */
@Injectable()
export class ValidationPipe implements PipeTransform {
  transform(sent: unknown, { type, metatype }: ArgumentMetadata): unknown {
    if (type === 'custom') return sent;
    if (isParameters(metatype)) {
      const form = type === 'query' ? 'text' : 'typed';
      return parseParameters(metatype, sent as Record<string, unknown>, form);
    }
    assertStorable(sent);
    assertExactNumbers(sent);
    const model = metatype as Type<object> | undefined;
    return model && propertiesOf(model).size > 0
      ? parseDto(model, sent === undefined ? {} : sent)
      : sent;
  }
}
