import { ApiSchema } from '@nestjs/swagger';
import { json } from '../../core/api/fields/containers.js';
import type { FieldType } from '../../core/api/fields/property.js';

/** The schemas that each ruleset has in OpenAPI, as in `GatheringSheet`. `AnySheet` is their union. */
export const RULESET_PARTS = [
  'Sheet',
  'SheetInput',
  'SheetPatch',
  'Options',
  'OptionsPatch',
] as const;

/** An object that the campaign's ruleset defines, and checks. */
function byRuleset(part: (typeof RULESET_PARTS)[number]): FieldType {
  // `RulesetSchemas` replaces this class's schema, once the rulesets are known.
  @ApiSchema({ name: `Any${part}` })
  class Union {}
  return { ...json, openapi: { type: () => Union } };
}

export const sheetOutput = byRuleset('Sheet');
export const sheetPatch = byRuleset('SheetPatch');
export const statedSheet: FieldType = { ...byRuleset('SheetInput'), inPatch: sheetPatch };
export const rulesetOptions: FieldType = {
  ...byRuleset('Options'),
  inPatch: byRuleset('OptionsPatch'),
};
