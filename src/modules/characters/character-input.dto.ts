import type { Type } from '@nestjs/common';
import { InputType } from '@nestjs/graphql';
import { json, listOf, manyOf, nested, nestedOrText } from '../../core/api/fields/containers.js';
import { dateInput } from '../../core/api/fields/date.js';
import { IntersectionOf } from '../../core/api/fields/intersection.js';
import { PartialOf } from '../../core/api/fields/partial.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { RecordInput } from '../../core/records/named-record.dto.js';
import { idOrSlug, idsOrSlugs } from '../../core/api/fields/reference.js';
import { choice, flag, line, prose, text, visibility } from '../../core/api/fields/types.js';
import { NAMED_SORTS, PageQuery } from '../../core/api/paging/page.js';
import { AliasInput } from '../../core/records/alias.dto.js';
import { PeriodInput } from '../../core/records/period.dto.js';
import { RecordFilters } from '../../core/records/record-filters.dto.js';
import { WARNINGS } from '../../core/records/warnings.dto.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { JsonObject } from '../../domain/json/json-object.js';
import type { CharacterKind } from '../../domain/rules/character-state.js';
import type { Visibility } from '../../domain/visibility.js';
import { LIMITS } from '../../platform/limits.js';
import { DeathInput } from '../deaths/death.dto.js';
import { OVERRIDE } from '../deeds/dto/deed-input.dto.js';
import { Rejudged, REJUDGED } from '../deeds/dto/deed.dto.js';
import { FirstDeathDetails } from '../first-deaths/first-death.dto.js';
import { TextFields, type CharacterTexts } from './character-text-fields.js';
import {
  Character,
  characterKind,
  Finding,
  FINDINGS,
  publicKind,
  status,
  type Status,
} from './character.dto.js';
import type { PublicKind } from './character.record.js';

const CLEARABLE = { optional: true, nullable: true } as const;

@InputType()
export class TeacherInput extends PeriodInput {
  @Property(idOrSlug, { example: 'ramirez' })
  character!: string;
}

@InputType()
export class CharacterInput extends (RecordInput as Type<RecordInput & Partial<CharacterTexts>>) {
  @OptionalProperty(characterKind, { description: '`immortal` if left out.' })
  kind?: CharacterKind;

  @Property(publicKind, {
    ...CLEARABLE,
    description: 'Those whom `kindVisibility` leaves out are shown a mortal.',
    example: null,
  })
  publicKind?: PublicKind | null;

  @OptionalProperty(visibility, {
    description:
      "Who sees through `publicKind`: `watchers` if left out. With `storyteller`, the character's own player does not. On a public character, those in `knownTo` do too.",
    example: 'watchers',
  })
  kindVisibility?: Visibility;

  @OptionalProperty(listOf(nestedOrText(AliasInput, 'name')), { example: ['Russell Nash'] })
  aliases?: AliasInput[];

  @Property(dateInput, { ...CLEARABLE, example: '1518' })
  born?: StoryDate | null;

  @Property(nested(() => FirstDeathDetails), {
    ...CLEARABLE,
    description: 'Records, amends or (with null) retracts the deed.',
  })
  firstDeath?: FirstDeathDetails | null;

  @Property(nestedOrText(DeathInput, 'date'), {
    ...CLEARABLE,
    description:
      'A death, or only its date, which is unknown if left out. Records, amends or (with null) retracts the deed.',
    example: null,
  })
  died?: DeathInput | null;

  @OptionalProperty(listOf(nestedOrText(TeacherInput, 'character')), { example: ['ramirez'] })
  teachers?: TeacherInput[];

  @TextFields(({ holds, description, example }) =>
    Property(holds === 'line' ? line() : prose, { ...CLEARABLE, description, example }),
  )
  textFields?: never;

  @OptionalProperty(json, {
    description: 'The starting sheet. A PATCH is merged into what was stated before.',
  })
  sheet?: JsonObject;

  @Property(dateInput, {
    ...CLEARABLE,
    description: 'When the sheet was true. Earlier kills count as backstory.',
  })
  sheetDate?: StoryDate | null;

  @Property(flag, OVERRIDE)
  override?: boolean;
}

@InputType()
export class CharacterPatch extends PartialOf(CharacterInput) {}

@InputType()
export class MergeInput {
  @Property(idOrSlug, { description: 'The record that stays.', example: 'connor' })
  into!: string;

  @Property(flag, OVERRIDE)
  override?: boolean;
}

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
}

export class WrittenCharacter extends Character {
  @Property(manyOf(nested(() => Rejudged)), { description: REJUDGED })
  rejudged!: Rejudged[];

  @Property(manyOf(nested(() => Finding)), { description: FINDINGS })
  findings!: Finding[];

  @Property(manyOf(text()), { description: WARNINGS })
  warnings!: readonly string[];
}

/** What a write adds to the character in its reply. */
export type WriteEffects = Pick<WrittenCharacter, 'rejudged' | 'findings' | 'warnings'>;
