import { InputType, ObjectType } from '@nestjs/graphql';
import { json } from '../../core/api/fields/containers.js';
import { OptionalProperty, Property } from '../../core/api/fields/property.js';
import { Reference } from '../../core/api/fields/reference.js';
import { flag, line, text } from '../../core/api/fields/types.js';
import { characterReference } from '../../core/references/reference-fields.js';
import type { JsonObject } from '../../domain/json/json-object.js';
import { LIMITS } from '../../platform/limits.js';
import { DeedInput } from '../deeds/dto/deed-input.dto.js';
import { Deed } from '../deeds/dto/deed.dto.js';
import { sheetPatch } from '../rulesets/ruleset-fields.js';

const SHEET = 'Values to set, shaped like the sheet. Null removes a trait.';
const ADD = 'Amounts to add or, if negative, to take away, shaped like the sheet.';

@InputType()
export class AdjustmentInput extends DeedInput {
  @Property(line(LIMITS.reasonLength), { example: 'A century of practice' })
  reason!: string;

  @OptionalProperty(sheetPatch, { description: SHEET, example: { abilities: { melee: 8 } } })
  sheet?: JsonObject;

  @OptionalProperty(json, { description: ADD, example: { memory: -1 } })
  add?: JsonObject;

  @OptionalProperty(flag, {
    description: 'Adds a trait although its name looks like a misspelling of one on the sheet.',
  })
  insist?: boolean;
}

@ObjectType({ implements: () => [Deed] })
export class Adjustment extends Deed {
  @Property(characterReference)
  character!: Reference | null;

  @Property(text())
  reason!: string;

  @Property(json, { description: SHEET })
  sheet!: object;

  @Property(json, { description: ADD })
  add!: object;
}
