import { InputType, ObjectType } from '@nestjs/graphql';
import { listOf, manyOf, nested, nestedOrText } from '../../../core/api/fields/containers.js';
import { dateInput, dateOutput, DateView } from '../../../core/api/fields/date.js';
import { PartialOf } from '../../../core/api/fields/partial.js';
import { OptionalProperty, Parameters, Property } from '../../../core/api/fields/property.js';
import { idOrSlug, Reference } from '../../../core/api/fields/reference.js';
import { integer, line, prose, text, uuid, visibility } from '../../../core/api/fields/types.js';
import { pageType } from '../../../core/api/paging/page-type.js';
import { LinksProperty, type ProseLink } from '../../../core/prose/prose-link.dto.js';
import { EvidenceInput, EvidenceView } from '../../../core/records/evidence.dto.js';
import { DatedRecordQuery } from '../../../core/records/record-filters.dto.js';
import { CreatedAtProperty, UpdatedAtProperty } from '../../../core/records/timestamps.dto.js';
import { WarningsProperty } from '../../../core/records/warnings.dto.js';
import {
  characterReference,
  chronicleReference,
  placeReference,
} from '../../../core/references/reference-fields.js';
import { KnownToInput, KnownToView } from '../../../core/visibility/known-to.dto.js';
import { UncertainProperty } from '../../../core/records/timing.dto.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import type { Visibility } from '../../../domain/visibility.js';

const TITLE = { example: 'Driven from Glenfinnan' };
const BODY = { description: 'Markdown.', example: 'He rose from a **mortal** wound.' };

@InputType()
export class SecretMentionInput {
  @Property(idOrSlug, { example: 'kurgan' })
  character!: string;

  @OptionalProperty(visibility, {
    description: 'If left out, that of the secret mention as it is, or else `storyteller`.',
  })
  visibility?: Visibility;

  @KnownToInput()
  knownTo?: string[];
}

@InputType()
export class EntryInput extends EvidenceInput {
  @Property(line(), TITLE)
  title!: string;

  @Property(prose, BODY)
  body!: string;

  @OptionalProperty(dateInput, { nullable: true, example: '1536' })
  date?: StoryDate | null;

  @OptionalProperty(idOrSlug, { nullable: true, example: 'glenfinnan' })
  place?: string | null;

  @OptionalProperty(idOrSlug, { nullable: true, description: 'A character.', example: 'marlowe' })
  author?: string | null;

  @OptionalProperty(listOf(idOrSlug), { description: 'Characters.', example: ['kurgan'] })
  mentions?: string[];

  @OptionalProperty(listOf(nestedOrText(SecretMentionInput, 'character')), {
    description: 'Characters who are mentioned in secret, whether or not `mentions` has them.',
    example: [],
  })
  secretMentions?: SecretMentionInput[];

  @OptionalProperty(visibility, {
    description: 'If left out, `watchers` in a chronicle and `storyteller` in a diary.',
  })
  visibility?: Visibility;

  @KnownToInput()
  knownTo?: string[];
}

@InputType()
export class EntryPatch extends PartialOf(EntryInput) {}

@Parameters()
export class EntryQuery extends DatedRecordQuery {
  @OptionalProperty(idOrSlug)
  author?: string;

  @OptionalProperty(idOrSlug, {
    description: 'Whom its chronicle is about, or whose diary it is in.',
  })
  subject?: string;

  @OptionalProperty(idOrSlug, { description: 'At this place, or at one within it.' })
  place?: string;
}

@ObjectType({ description: 'A mention that is not public.' })
export class SecretMention {
  @Property(characterReference)
  character!: Reference;

  @Property(visibility)
  visibility!: Visibility;

  @KnownToView()
  knownTo!: Reference[];
}

/** The fields that can differ between an entry's versions. */
@ObjectType({ isAbstract: true })
export class EntryContent extends EvidenceView {
  @Property(text(), TITLE)
  title!: string;

  @Property(text(), BODY)
  body!: string;

  @LinksProperty()
  links!: ProseLink[];

  @Property(dateOutput, { nullable: true })
  date!: DateView | null;

  @Property(placeReference, { nullable: true })
  place!: Reference | null;

  @Property(characterReference, { nullable: true })
  author!: Reference | null;

  @Property(manyOf(characterReference))
  mentions!: Reference[];

  @Property(manyOf(nested(() => SecretMention)), {
    description: 'Those of `mentions` that are not public, with who sees each.',
  })
  secretMentions!: SecretMention[];

  @Property(visibility)
  visibility!: Visibility;

  @KnownToView()
  knownTo!: Reference[];
}

@ObjectType()
export class Entry extends EntryContent {
  @Property(uuid)
  id!: string;

  @CreatedAtProperty()
  createdAt!: string | null;

  @UpdatedAtProperty()
  updatedAt!: string | null;

  @Property(chronicleReference, { nullable: true, description: 'Null for an entry of a diary.' })
  chronicle!: Reference | null;

  @Property(characterReference, {
    description: 'Whom its chronicle is about, or whose diary it is in.',
  })
  subject!: Reference;

  @WarningsProperty()
  warnings?: readonly string[];

  @UncertainProperty()
  uncertain?: boolean;
}

@ObjectType()
export class EntryVersion extends EntryContent {
  @Property(integer(), {
    description: 'Counts from 1, among those that the caller sees.',
    example: 1,
  })
  version!: number;

  @Property(text(), { description: 'When it was written.', example: '2026-03-07T21:30:00.000Z' })
  recordedAt!: string;
}

export const EntryPage = pageType(Entry);
export const EntryVersionPage = pageType(EntryVersion);
