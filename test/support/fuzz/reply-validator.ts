import { Ajv2020, type ValidateFunction } from 'ajv/dist/2020.js';
import { isUuid } from '../../../src/domain/text/slugs.js';
import type { Json, Reply } from '../client.js';
import type { Operation } from '../operations.js';

/** Validates replies against the OpenAPI document. */
export class ReplyValidator {
  private readonly validators = new Map<string, ValidateFunction>();
  private readonly ajv = new Ajv2020({
    strict: false,
    inlineRefs: false,
    formats: { uuid: isUuid, 'date-time': (text) => !Number.isNaN(Date.parse(text)) },
  });

  constructor({ components }: Json) {
    this.ajv.addSchema({ components }, 'document');
  }

  /** Describes how the reply departs from the document, or returns undefined. */
  findViolation({ spec }: Operation, { status, headers, body }: Reply): string | undefined {
    if (status >= 500) return 'the service failed';
    const response = spec.responses[status];
    if (!response) return 'the status is not listed';
    if (!response.content) return body === '' ? undefined : 'it has a body';
    const type = headers.get('content-type')?.split(';')[0] ?? '';
    const schema = response.content[type]?.schema;
    if (!schema) return `${type} is not listed`;
    if (schema.format === 'binary') return undefined;
    const text = JSON.stringify(schema).replaceAll('"#/', '"document#/');
    const validate = this.validators.get(text) ?? this.ajv.compile(JSON.parse(text));
    this.validators.set(text, validate);
    return validate(body) ? undefined : this.ajv.errorsText(validate.errors);
  }
}
