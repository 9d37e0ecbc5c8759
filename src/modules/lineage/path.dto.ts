import { ObjectType } from '@nestjs/graphql';
import { manyOf, nested } from '../../core/api/fields/containers.js';
import { dateOutput, DateView } from '../../core/api/fields/date.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { idOrSlug, Reference } from '../../core/api/fields/reference.js';
import { choice, flag, integer, text, uuid } from '../../core/api/fields/types.js';
import { UNCERTAIN_DESCRIPTION } from '../../core/api/paging/page-type.js';
import { characterReference } from '../../core/references/reference-fields.js';
import { PATH_TIES, type PathTie } from './link.js';

@Parameters()
export class PathQuery {
  @Property(idOrSlug, { example: 'connor' })
  from!: string;

  @Property(idOrSlug, { example: 'kastagir' })
  to!: string;

  @OptionalProperty(flag, { description: 'Goes through relationships too.' })
  relationships?: boolean;

  @OptionalProperty(flag, {
    description: 'Goes through the story events that two people share too.',
  })
  meetings?: boolean;
}

@ObjectType({ description: 'A relationship, read from the step before.' })
class PathRelationship {
  @Property(uuid)
  id!: string;

  @Property(text(), {
    nullable: true,
    description: 'What the step before is of this one. Null if only the other side has a name.',
    example: 'friend',
  })
  type!: string | null;

  @Property(text(), {
    nullable: true,
    description: 'What this step is of the one before.',
    example: 'friend',
  })
  inverseType!: string | null;
}

@ObjectType({ description: 'The story event at which two people met, in brief.' })
class PathMeeting {
  @Property(uuid)
  id!: string;

  @Property(text(), { example: 'A duel on Boston Common' })
  title!: string;

  @Property(dateOutput)
  date!: DateView;
}

@ObjectType()
export class PathStep {
  @Property(characterReference)
  character!: Reference;

  @Property(choice('Tie', PATH_TIES), {
    nullable: true,
    description: 'Reads from the step before: it "carries" this one. Null on the first.',
  })
  tie!: PathTie | null;

  @Property(dateOutput, { nullable: true })
  date!: DateView | null;

  @OptionalProperty(nested(() => PathRelationship), { description: 'If the tie is `related`.' })
  relationship?: PathRelationship;

  @OptionalProperty(nested(() => PathMeeting), { description: 'If the tie is `met`.' })
  storyEvent?: PathMeeting;
}

@ObjectType({ description: 'The shortest tie between two characters.' })
export class Path {
  @Property(integer(), {
    nullable: true,
    description: 'How many links it has. Null if there is no tie.',
    example: 2,
  })
  length!: number | null;

  @Property(manyOf(nested(() => PathStep)), { description: 'From `from` to `to`, both included.' })
  path!: PathStep[];

  @OptionalProperty(flag, { description: UNCERTAIN_DESCRIPTION })
  uncertain?: boolean;
}
