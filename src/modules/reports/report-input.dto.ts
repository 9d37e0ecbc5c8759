import { InputType } from '@nestjs/graphql';
import { confidence } from '../../core/records/evidence.dto.js';
import type { Confidence } from '../../core/records/evidence.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import { BeheadingInput } from '../beheadings/beheading.dto.js';
import { dateInput } from '../../core/api/fields/date.js';
import { OptionalProperty, PartialOf } from '../../core/api/fields/property.js';
import { idOrSlug } from '../../core/api/fields/reference.js';
import { line, listOf, visibility } from '../../core/api/fields/types.js';
import { LIMITS } from '../../platform/limits.js';
import type { Visibility } from '../../domain/visibility.js';

@InputType()
export class ReportInput extends BeheadingInput {
  @OptionalProperty(dateInput, { nullable: true, description: '`unknown` if left out.' })
  override date?: StoryDate | null;

  @OptionalProperty(visibility, {
    description: 'Of the report, and not of the deed. `watchers` by default.',
  })
  override visibility?: Visibility;

  @OptionalProperty(idOrSlug, {
    nullable: true,
    description: 'The character whose word it is.',
    example: 'joe',
  })
  author?: string | null;

  @OptionalProperty(confidence, { nullable: true, example: 'high' })
  confidence?: Confidence | null;

  @OptionalProperty(listOf(line(LIMITS.sourceLength)), { example: ['A police report'] })
  sources?: string[];
}

@InputType()
export class ReportPatch extends PartialOf(ReportInput) {}
