import { dateInput } from '../../core/api/fields/date.js';
import { IntersectionOf } from '../../core/api/fields/intersection.js';
import { OptionalProperty, Parameters } from '../../core/api/fields/property.js';
import { idOrSlug, idsOrSlugs } from '../../core/api/fields/reference.js';
import { choice, flag, line } from '../../core/api/fields/types.js';
import { NAMED_SORTS, PageQuery } from '../../core/api/paging/page.js';
import { RecordFilters } from '../../core/records/record-filters.dto.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { CharacterKind } from '../../domain/rules/character-state.js';
import { LIMITS } from '../../platform/limits.js';
import { breachFilter } from '../beheadings/breach-filter.js';
import type { BreachFilter } from '../deeds/deed-filter.js';
import { characterKind, status, type Status } from './character.dto.js';

const CHARACTER_SORTS = [
  ...NAMED_SORTS,
  'age',
  '-age',
  'heads',
  '-heads',
  'carries',
  '-carries',
] as const;

@Parameters()
export class CharacterQuery extends IntersectionOf(PageQuery, RecordFilters) {
  @OptionalProperty(choice('CharacterSort', CHARACTER_SORTS), {
    description:
      'By entry unless stated. `-heads` is the ranking, with ties in order of entry. Unknown births (`date`) and ages come last.',
  })
  sort?: (typeof CHARACTER_SORTS)[number];

  @OptionalProperty(line(), {
    description: 'Part of a name or alias; case, accents and punctuation do not matter.',
  })
  q?: string;

  @OptionalProperty(characterKind)
  kind?: CharacterKind;

  @OptionalProperty(status)
  status?: Status;

  @OptionalProperty(idsOrSlugs, { description: 'Any that names nobody is ignored.' })
  ids?: string[];

  @OptionalProperty(idOrSlug, { description: 'Shares a story event, a deed or a duel with them.' })
  met?: string;

  @OptionalProperty(idOrSlug, { description: 'A member of it; with asOf, on that date.' })
  group?: string;

  @OptionalProperty(idOrSlug, {
    description: 'Has a relationship with them, from either side; with asOf, on that date.',
  })
  relatedTo?: string;

  @OptionalProperty(idOrSlug, {
    description:
      'Died in their lifetime, and had met them, been related to them, or been their teacher or pupil.',
  })
  outlivedBy?: string;

  @OptionalProperty(idOrSlug, {
    description: 'A story event, a deed or a duel puts them at this place, or at one within it.',
  })
  place?: string;

  @OptionalProperty(dateInput, {
    description: 'With `place`: they were there at some time in this date.',
  })
  during?: StoryDate;

  @OptionalProperty(flag, {
    description: 'With `status=alive`, false gives those certainly alive.',
  })
  uncertain?: boolean;

  @OptionalProperty(dateInput, { description: 'Born at or after the start of this date.' })
  bornFrom?: StoryDate;

  @OptionalProperty(dateInput, { description: 'Born at or before the end of this date.' })
  bornTo?: StoryDate;

  @OptionalProperty(line(LIMITS.reasonLength), {
    description: 'The whole cause of death, in any case.',
  })
  cause?: string;

  @OptionalProperty(idOrSlug, { description: 'Killed or beheaded by them.' })
  killer?: string;

  @OptionalProperty(breachFilter, {
    description: 'Whether they have broken a Rule, or the Rule that they must have broken.',
  })
  breach?: BreachFilter;
}
