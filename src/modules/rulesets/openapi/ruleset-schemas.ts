import { Injectable } from '@nestjs/common';
import { omit } from 'es-toolkit';
import {
  discriminatedUnion,
  OpenApiSchemas,
  toSchemaPath,
  type JsonSchema,
  type NamedSchemas,
} from '../../../core/api/http/openapi-schemas.js';
import { RulesetRegistry } from '../../../core/timeline/ruleset-registry.js';
import type { Action, Question, Ruleset } from '../../../domain/rules/ruleset.js';
import { toPartialSchema } from '../../../domain/rules/sheets/partial-sheet.js';
import { RULESET_PARTS } from '../ruleset-fields.js';
import { toTypeName } from '../type-names.js';
import { toPatchForm, toReplyForm, toRequestForm } from './schema-forms.js';

/** For each kind of offer: the ruleset's list of them, and the request that makes one. */
const OFFERS = [
  { part: 'Action', list: 'actions', request: 'ActionInput' },
  { part: 'Question', list: 'questions', request: 'QuestionInput' },
] as const;

/** Names each ruleset's sheet, options, actions and questions in OpenAPI, and their unions. */
@Injectable()
export class RulesetSchemas extends OpenApiSchemas {
  constructor(private readonly rulesets: RulesetRegistry) {
    super();
  }

  declare(ofDtos: Readonly<NamedSchemas>): NamedSchemas {
    const { all } = this.rulesets;
    const schemas: NamedSchemas = {};
    const refsTo = (part: string): JsonSchema[] =>
      all
        .map(({ id }) => toTypeName(id, part))
        .filter((name) => name in schemas)
        .map((name) => ({ $ref: toSchemaPath(name) }));

    for (const ruleset of all) Object.assign(schemas, describeParts(ruleset));
    for (const part of RULESET_PARTS) schemas[`Any${part}`] = { type: 'object', anyOf: refsTo(part) };

    for (const { part, list, request } of OFFERS) {
      const { properties = {} } = ofDtos[request] ?? {};
      for (const ruleset of all)
        Object.assign(schemas, describeOffers(ruleset.id, part, ruleset[list], Object.keys(properties)));
      const inDetails = { properties: { details: properties.details ?? {} }, required: ['details'] };
      schemas[request] = { ...ofDtos[request], anyOf: [inDetails, ...refsTo(part)] };
    }
    return schemas;
  }
}

function describeParts(ruleset: Ruleset): NamedSchemas {
  const nameOf = (part: string): string => toTypeName(ruleset.id, part);
  const sheet = toReplyForm(nameOf('Sheet'), ruleset.sheet, ruleset.redact !== undefined);
  const stated = toRequestForm(nameOf('SheetInput'), toPartialSchema(ruleset.sheet));
  const options = toRequestForm(nameOf('Options'), ruleset.options);
  return {
    [nameOf('Sheet')]: sheet.schema,
    [nameOf('SheetInput')]: stated.schema,
    [nameOf('SheetPatch')]: toPatchForm(stated.schema),
    [nameOf('Options')]: options.schema,
    [nameOf('OptionsPatch')]: toPatchForm(options.schema),
    ...sheet.referenced,
    ...stated.referenced,
    ...options.referenced,
  };
}

/**
 * One schema for each action or question, with its fields beside `type`, and their union. A field
 * that has the name of one of the request's own can only be sent in `details`, and is left out.
 */
function describeOffers(
  id: string,
  part: string,
  offers: Readonly<Record<string, Action | Question>>,
  requestFields: readonly string[],
): NamedSchemas {
  const schemas: NamedSchemas = {};
  const names = new Map<string, string>();
  for (const [type, offer] of Object.entries(offers)) {
    const name = toTypeName(id, type, part);
    const { schema, referenced } = toRequestForm(name, offer.input);
    const { properties = {}, required = [] } = schema;
    const isFilledIn = (field: string): boolean => field === 'game' && 'opensGame' in offer;
    schemas[name] = {
      type: 'object',
      description: offer.summary,
      properties: { type: { type: 'string', enum: [type] }, ...omit(properties, requestFields) },
      required: ['type', ...required.filter((field) => !requestFields.includes(field) && !isFilledIn(field))],
    };
    Object.assign(schemas, referenced);
    names.set(type, name);
  }
  if (names.size > 0) schemas[toTypeName(id, part)] = discriminatedUnion('type', names);
  return schemas;
}
