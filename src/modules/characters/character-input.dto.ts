import type { Type } from '@nestjs/common';
import { InputType } from '@nestjs/graphql';
import { listOf, manyOf, nested, nestedOrText } from '../../core/api/fields/containers.js';
import { dateInput } from '../../core/api/fields/date.js';
import { PartialOf } from '../../core/api/fields/partial.js';
import { OptionalProperty, Property } from '../../core/api/fields/property.js';
import { idOrSlug } from '../../core/api/fields/reference.js';
import { flag, line, prose, text, visibility } from '../../core/api/fields/types.js';
import { AliasInput } from '../../core/records/alias.dto.js';
import { RecordInput } from '../../core/records/named-record.dto.js';
import { PeriodInput } from '../../core/records/period.dto.js';
import { WARNINGS } from '../../core/records/warnings.dto.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { JsonObject } from '../../domain/json/json-object.js';
import type { CharacterKind } from '../../domain/rules/character-state.js';
import type { Visibility } from '../../domain/visibility.js';
import { DeathInput } from '../deaths/death.dto.js';
import { OVERRIDE } from '../deeds/dto/deed-input.dto.js';
import { Rejudged, REJUDGED } from '../deeds/dto/deed.dto.js';
import { FirstDeathDetails } from '../first-deaths/first-death.dto.js';
import { statedSheet } from '../rulesets/ruleset-fields.js';
import { TextFields, type CharacterTexts } from './character-text-fields.js';
import { Character, characterKind, Finding, FINDINGS, publicKind } from './character.dto.js';
import type { PublicKind } from './character.record.js';

const CLEARABLE = { optional: true, nullable: true } as const;

@InputType()
export class TeacherInput extends PeriodInput {
  @Property(idOrSlug, { example: 'ramirez' })
  character!: string;
}

@InputType()
export class CharacterInput extends (RecordInput as Type<RecordInput & Partial<CharacterTexts>>) {
  @OptionalProperty(characterKind, {
    description:
      'If left out, `immortal`, unless the sheet says that the First Death is still to come.',
  })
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

  @OptionalProperty(statedSheet, {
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
