import { InputType, ObjectType } from '@nestjs/graphql';
import { json, manyOf, nested } from '../../core/api/fields/containers.js';
import { dateInput, dateOutput, DateView } from '../../core/api/fields/date.js';
import { PartialOf } from '../../core/api/fields/partial.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { idOrExternalName, idOrSlug, Reference } from '../../core/api/fields/reference.js';
import { choice, flag, text, uuid, visibility } from '../../core/api/fields/types.js';
import { pageType } from '../../core/api/paging/page-type.js';
import { LinksProperty, type ProseLink } from '../../core/prose/prose-link.dto.js';
import { confidence, EvidenceView } from '../../core/records/evidence.dto.js';
import type { Confidence } from '../../core/records/evidence.js';
import { DatedRecordQuery } from '../../core/records/record-filters.dto.js';
import { CreatedAtProperty, UpdatedAtProperty } from '../../core/records/timestamps.dto.js';
import { characterReference, placeReference } from '../../core/references/reference-fields.js';
import { KnownToView } from '../../core/visibility/known-to.dto.js';
import { UncertainProperty } from '../../core/records/timing.dto.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { Visibility } from '../../domain/visibility.js';
import { Beheading, BeheadingInput, Bystander } from '../beheadings/beheading.dto.js';

const STATUSES = ['open', 'confirmed', 'rejected'] as const;
export type ReportStatus = (typeof STATUSES)[number];

const status = choice('ReportStatus', STATUSES);
const STORYTELLER_ONLY = { nullable: true, description: 'Null for anyone but a Storyteller.' };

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
    example: 'marlowe',
  })
  author?: string | null;

  @OptionalProperty(confidence, { nullable: true, example: 'high' })
  confidence?: Confidence | null;
}

@InputType()
export class ReportPatch extends PartialOf(ReportInput) {}

@Parameters()
export class ReportQuery extends DatedRecordQuery {
  @OptionalProperty(idOrSlug, { description: 'Gives the rival reports of one death.' })
  victim?: string;

  @OptionalProperty(idOrSlug)
  victor?: string;

  @OptionalProperty(idOrSlug, { description: 'Includes the places within it.' })
  place?: string;

  @OptionalProperty(status)
  status?: ReportStatus;

  @OptionalProperty(flag, {
    description:
      'Whether the victim has an open report. True gives those, and their closed rivals.',
  })
  underReview?: boolean;

  @OptionalProperty(idOrExternalName, {
    description: 'Gives what this beheading was confirmed from.',
  })
  beheading?: string;
}

@ObjectType()
export class Report extends EvidenceView {
  @Property(uuid)
  id!: string;

  @CreatedAtProperty()
  createdAt!: string | null;

  @UpdatedAtProperty()
  updatedAt!: string | null;

  @Property(status)
  status!: ReportStatus;

  @Property(uuid, { nullable: true, description: 'The deed that it was confirmed as.' })
  beheading!: string | null;

  @Property(characterReference)
  victim!: Reference | null;

  @Property(characterReference, { nullable: true })
  victor!: Reference | null;

  @Property(flag)
  victorUnknown!: boolean;

  @Property(manyOf(characterReference))
  partners!: Reference[];

  @Property(manyOf(nested(() => Bystander)))
  bystanders!: Bystander[];

  @Property(dateOutput)
  date!: DateView;

  @Property(placeReference, { nullable: true })
  place!: Reference | null;

  @Property(uuid, { nullable: true, description: 'A deed that it is said to follow.' })
  after!: string | null;

  @Property(flag, { nullable: true, description: 'Null leaves it to the place.' })
  holyGround!: boolean | null;

  @Property(flag, { nullable: true, description: "Null leaves it to the victor's sheetDate." })
  backstory!: boolean | null;

  @Property(flag)
  ranged!: boolean;

  @Property(text(), { nullable: true })
  notes!: string | null;

  @LinksProperty()
  links!: ProseLink[];

  @Property(text(), STORYTELLER_ONLY)
  seed!: string | null;

  @Property(json, STORYTELLER_ONLY)
  rolls!: object | null;

  @Property(json, STORYTELLER_ONLY)
  choices!: object | null;

  @Property(flag, STORYTELLER_ONLY)
  override!: boolean | null;

  @Property(characterReference, { nullable: true })
  author!: Reference | null;

  @Property(visibility)
  visibility!: Visibility;

  @KnownToView()
  knownTo!: Reference[];

  @Property(visibility)
  victorVisibility!: Visibility;

  @UncertainProperty()
  uncertain?: boolean;
}

export const ReportPage = pageType(Report);

/** For REST only, since in GraphQL every beheading has `reports`. */
export class ConfirmedBeheading extends Beheading {
  @Property(uuid, { description: 'The report that it was confirmed from.' })
  report!: string;
}
