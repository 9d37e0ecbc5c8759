import { ObjectType } from '@nestjs/graphql';
import type { AgeRange } from '../../../domain/dates/age.js';
import { nested } from './containers.js';
import { Property } from './property.js';
import { integer } from './types.js';

@ObjectType()
export class Age implements AgeRange {
  @Property(integer(0), { description: 'Whole years, at the least.', example: 17 })
  min!: number;

  @Property(integer(0), { description: 'Equal to `min` if the age is certain.', example: 18 })
  max!: number;
}

/** The value is what `ageOn` returns. */
export const ageOutput = nested(() => Age);
