import type { Type } from '@nestjs/common';
import { ObjectType } from '@nestjs/graphql';
import { AnnotationsView } from '../../core/annotations/annotations.dto.js';
import { Age, ageOutput } from '../../core/api/fields/age.js';
import { json, manyOf, nested } from '../../core/api/fields/containers.js';
import { dateOutput, DateView } from '../../core/api/fields/date.js';
import { OptionalProperty, Property } from '../../core/api/fields/property.js';
import { Reference } from '../../core/api/fields/reference.js';
import { choice, flag, integer, text, uuid, visibility } from '../../core/api/fields/types.js';
import { pageType, UNCERTAIN_DESCRIPTION } from '../../core/api/paging/page-type.js';
import { Alias } from '../../core/records/alias.dto.js';
import { RecordView } from '../../core/records/named-record.dto.js';
import { PeriodView } from '../../core/records/period.dto.js';
import {
  characterReference,
  placeReference,
  ReferencedAs,
} from '../../core/references/reference-fields.js';
import { KnownToView } from '../../core/visibility/known-to.dto.js';
import { TenseProperty, UncertainProperty, type Tense } from '../../core/records/timing.dto.js';
import { CHARACTER_KINDS, type CharacterKind } from '../../domain/rules/character-state.js';
import type { Visibility } from '../../domain/visibility.js';
import { BreachCount } from '../breaches/breach.dto.js';
import { DeathSummary } from '../deaths/death-summary.dto.js';
import { Membership } from '../groups/membership.dto.js';
import { Portrait } from '../portraits/portrait.dto.js';
import { sheetOutput, statedSheet } from '../rulesets/ruleset-fields.js';
import { TextFields, type CharacterTexts } from './character-text-fields.js';
import { PUBLIC_KINDS, type PublicKind } from './character.record.js';

const STATUSES = ['alive', 'dead', 'vanished', 'unborn'] as const;
export type Status = (typeof STATUSES)[number];

export const characterKind = choice('CharacterKind', CHARACTER_KINDS);
export const publicKind = choice('PublicKind', PUBLIC_KINDS);
export const status = choice('Status', STATUSES);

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

@ObjectType()
class Teacher extends PeriodView {
  @Property(characterReference)
  character!: Reference;
}

@ObjectType({ description: 'A First Death in brief. `id` leads to the whole deed.' })
class FirstDeathSummary extends AnnotationsView {
  @Property(uuid)
  id!: string;

  @Property(dateOutput)
  date!: DateView;

  @Property(placeReference, { nullable: true })
  place!: Reference | null;

  @Property(text(), { nullable: true })
  manner!: string | null;

  @Property(flag)
  violent!: boolean;

  @Property(visibility)
  visibility!: Visibility;

  @KnownToView()
  knownTo!: Reference[];

  @TenseProperty()
  tense?: Tense;

  @UncertainProperty()
  uncertain?: boolean;
}

@ObjectType()
@ReferencedAs('character')
export class Character extends (RecordView as Type<RecordView & CharacterTexts>) {
  @Property(characterKind, { description: 'A First Death turns `pre-immortal` into `immortal`.' })
  kind!: CharacterKind;

  @Property(publicKind, {
    nullable: true,
    description: 'What they pass for. Null to those who believe it.',
  })
  publicKind!: PublicKind | null;

  @Property(visibility, { description: 'Who sees through `publicKind`.' })
  kindVisibility!: Visibility;

  @Property(status, { description: '`unborn` comes only with asOf.' })
  status!: Status;

  @Property(status, {
    nullable: true,
    description:
      'What `status` may be instead, since a birth or a death is vague or unknown. Null if it is certain.',
    example: null,
  })
  possibleStatus!: Status | null;

  @Property(flag, { description: 'A mortal who is `dead` only because they would be over 120.' })
  presumed!: boolean;

  @Property(ageOutput, {
    nullable: true,
    description: 'At `asOf` or the present, or at death. Null if unknown, unborn or presumed dead.',
  })
  age!: Age | null;

  @Property(integer(), { description: 'How many immortals they have killed.' })
  heads!: number;

  @OptionalProperty(integer(), {
    description:
      "How many others' Quickenings they hold, or held at death. In REST, only with `sort=carries`.",
  })
  carries?: number;

  @Property(manyOf(nested(() => BreachCount)), {
    description: 'The Rules that they have broken, in duels, beheadings and actions.',
  })
  breaches!: readonly BreachCount[];

  @Property(manyOf(nested(() => Alias)))
  aliases!: Alias[];

  @Property(dateOutput, { nullable: true })
  born!: DateView | null;

  @Property(nested(() => FirstDeathSummary), { nullable: true })
  firstDeath!: FirstDeathSummary | null;

  @Property(nested(() => DeathSummary), { nullable: true })
  died!: DeathSummary | null;

  @Property(manyOf(nested(() => Teacher)))
  teachers!: Teacher[];

  @Property(manyOf(nested(() => Membership)), { description: 'With asOf, those of that date.' })
  groups!: Membership[];

  @TextFields(() => Property(text(), { nullable: true }))
  textFields?: never;

  @Property(nested(() => Portrait), { nullable: true })
  portrait!: Portrait | null;

  @Property(sheetOutput, {
    nullable: true,
    description: 'After every deed. Null for a mortal, or if you may not read it.',
    example: { essence: 3 },
  })
  sheet!: object | null;

  @Property(flag, {
    description: "Sheets are closed, and this is not your character's.",
    example: false,
  })
  sheetWithheld!: boolean;

  @Property(json, { nullable: true, description: DERIVED, example: {} })
  derived!: object | null;

  @Property(statedSheet, { nullable: true, description: 'What was stated of the starting sheet.' })
  startingSheet!: object | null;

  @Property(dateOutput, { nullable: true })
  sheetDate!: DateView | null;

  @OptionalProperty(flag, { description: UNCERTAIN_DESCRIPTION })
  uncertain?: boolean;
}

export const CharacterPage = pageType(Character);
