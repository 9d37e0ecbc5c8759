import { InputType, ObjectType } from '@nestjs/graphql';
import { OptionalProperty, Property } from '../../core/api/fields/property.js';
import { idOrSlug, Reference } from '../../core/api/fields/reference.js';
import { line, text } from '../../core/api/fields/types.js';
import { PeriodInput, PeriodView } from '../../core/records/period.dto.js';
import { characterReference, groupReference } from '../../core/references/reference-fields.js';

@InputType()
export class MemberInput extends PeriodInput {
  @Property(idOrSlug, { example: 'connor' })
  character!: string;

  @OptionalProperty(line(), { nullable: true, example: 'Chieftain' })
  role?: string | null;
}

@ObjectType({ isAbstract: true })
export class MembershipFields extends PeriodView {
  @Property(text(), { nullable: true, example: 'Chieftain' })
  role!: string | null;
}

@ObjectType({ description: "One of a group's members." })
export class Member extends MembershipFields {
  @Property(characterReference)
  character!: Reference;
}

@ObjectType({ description: "One of a character's groups." })
export class Membership extends MembershipFields {
  @Property(groupReference)
  group!: Reference;
}
