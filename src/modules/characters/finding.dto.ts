import { ObjectType } from '@nestjs/graphql';
import { Property } from '../../core/api/fields/property.js';
import { text } from '../../core/api/fields/types.js';

export const DERIVED = 'Figures that follow from the sheet.';
export const FINDINGS =
  "Where the starting sheet goes beyond the rulebook's budget. None is a refusal.";

@ObjectType()
export class Finding {
  @Property(text(), { example: 'Q1' })
  rule!: string;

  @Property(text(), {
    nullable: true,
    description: 'A dotted path into the sheet, or null for all of it.',
  })
  field!: string | null;

  @Property(text())
  text!: string;
}
