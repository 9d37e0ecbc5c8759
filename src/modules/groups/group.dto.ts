import { InputType, ObjectType } from '@nestjs/graphql';
import { listOf, manyOf, nested, nestedOrText } from '../../core/api/fields/containers.js';
import { PartialOf } from '../../core/api/fields/partial.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { RecordInput, RecordView } from '../../core/records/named-record.dto.js';
import { idOrSlug } from '../../core/api/fields/reference.js';
import { flag, integer, line, prose, text } from '../../core/api/fields/types.js';
import { pageType } from '../../core/api/paging/page-type.js';
import { NamedRecordQuery } from '../../core/records/record-filters.dto.js';
import { WarningsProperty } from '../../core/records/warnings.dto.js';
import { ReferencedAs } from '../../core/references/reference-fields.js';
import { LIMITS } from '../../platform/limits.js';
import { Member, MemberInput } from './membership.dto.js';

@InputType()
export class GroupInput extends RecordInput {
  @OptionalProperty(prose, { nullable: true })
  description?: string | null;

  @OptionalProperty(listOf(nestedOrText(MemberInput, 'character'), LIMITS.groupMembers), {
    description: 'A PATCH replaces the list. A member who stays keeps what the request leaves out.',
    example: ['connor'],
  })
  members?: MemberInput[];
}

@InputType()
export class GroupPatch extends PartialOf(GroupInput) {}

@Parameters()
export class GroupQuery extends NamedRecordQuery {
  @OptionalProperty(line(), {
    description: 'Part of the name; case, accents and punctuation do not matter.',
  })
  q?: string;

  @OptionalProperty(idOrSlug, { description: 'One of its members.' })
  character?: string;
}

@ObjectType()
@ReferencedAs('group')
export class Group extends RecordView {
  @Property(text(), { nullable: true })
  description!: string | null;

  @Property(manyOf(nested(() => Member)), { description: 'With asOf, those of that date.' })
  members!: Member[];

  @Property(integer(), { description: 'How many characters are in `members`.', example: 1 })
  memberCount!: number;

  @OptionalProperty(flag, { description: 'With asOf: true if any of `members` is uncertain.' })
  uncertain?: boolean;

  @WarningsProperty()
  warnings?: readonly string[];
}

export const GroupPage = pageType(Group);
