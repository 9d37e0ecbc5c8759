import { InputType, ObjectType } from '@nestjs/graphql';
import { AnnotationsInput, AnnotationsView } from '../../core/annotations/annotations.dto.js';
import { IntersectionOf, ViewIntersectionOf } from '../../core/api/fields/intersection.js';
import { PartialOf } from '../../core/api/fields/partial.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { idOrSlug, Reference } from '../../core/api/fields/reference.js';
import { line, prose, text, uuid } from '../../core/api/fields/types.js';
import { EtagField } from '../../core/api/http/etag.js';
import { pageType } from '../../core/api/paging/page-type.js';
import { LinksProperty, type ProseLink } from '../../core/prose/prose-link.dto.js';
import { PeriodInput, PeriodView } from '../../core/records/period.dto.js';
import { DatedRecordQuery } from '../../core/records/record-filters.dto.js';
import { CreatedAtProperty, UpdatedAtProperty } from '../../core/records/timestamps.dto.js';
import { WarningsProperty } from '../../core/records/warnings.dto.js';
import { characterReference } from '../../core/references/reference-fields.js';
import { LIMITS } from '../../platform/limits.js';

const TYPE = 'Reads "character is `type` of other".';
const INVERSE_TYPE = 'Reads "other is `inverseType` of character". Null if it is unknown.';

const relationshipType = line(LIMITS.relationshipTypeLength);

@InputType()
export class RelationshipInput extends IntersectionOf(PeriodInput, AnnotationsInput) {
  @Property(idOrSlug, { example: 'connor' })
  character!: string;

  @Property(idOrSlug, { example: 'kastagir' })
  other!: string;

  @Property(relationshipType, { description: `${TYPE} Any text is allowed.`, example: 'friend' })
  type!: string;

  @OptionalProperty(relationshipType, {
    nullable: true,
    description:
      'What the other is of the character. A common type has its own. A PATCH that changes `type` resets it.',
  })
  inverseType?: string | null;

  @OptionalProperty(prose, { nullable: true })
  notes?: string | null;
}

@InputType()
export class RelationshipPatch extends PartialOf(RelationshipInput) {}

@Parameters()
export class CharacterRelationshipQuery extends DatedRecordQuery {
  @OptionalProperty(idOrSlug, { description: 'Someone on either side.' })
  other?: string;

  @OptionalProperty(relationshipType, {
    description:
      'What the character is, or what somebody is of `other`, from whichever side it was stated. `parent` includes `father` and `mother`.',
  })
  type?: string;
}

@Parameters()
export class RelationshipQuery extends CharacterRelationshipQuery {
  @OptionalProperty(idOrSlug, { description: 'Someone on either side.' })
  character?: string;
}

@ObjectType({ isAbstract: true })
class RelationshipFields extends ViewIntersectionOf(PeriodView, AnnotationsView) {
  @Property(uuid)
  id!: string;

  @CreatedAtProperty()
  createdAt!: string | null;

  @UpdatedAtProperty()
  updatedAt!: string | null;

  @Property(characterReference)
  character!: Reference;

  @Property(characterReference)
  other!: Reference;

  @Property(text(), { nullable: true, description: INVERSE_TYPE, example: 'friend' })
  inverseType!: string | null;

  @Property(text(), { nullable: true })
  notes!: string | null;

  @LinksProperty()
  links!: ProseLink[];
}

@ObjectType({ description: 'A relationship as it was stated.' })
export class Relationship extends RelationshipFields {
  @Property(text(), { description: TYPE, example: 'friend' })
  type!: string;

  @EtagField()
  readonly etag?: string;

  @WarningsProperty()
  warnings?: readonly string[];
}

export const RelationshipPage = pageType(Relationship);

@ObjectType({ description: 'A relationship from the side of one person, who is `character`.' })
export class CharacterRelationship extends RelationshipFields {
  @Property(text(), {
    nullable: true,
    description: `${TYPE} Null if only the other side has a name.`,
    example: 'friend',
  })
  type!: string | null;
}

export const CharacterRelationshipPage = pageType(CharacterRelationship);
