import { ObjectType } from '@nestjs/graphql';
import { manyOf, nested } from '../../../core/api/fields/containers.js';
import { dateOutput, DateView } from '../../../core/api/fields/date.js';
import { OptionalProperty, Parameters, Property } from '../../../core/api/fields/property.js';
import { idsOrSlugs } from '../../../core/api/fields/reference.js';
import { flag, integer, uuid, visibility } from '../../../core/api/fields/types.js';
import { UNCERTAIN_DESCRIPTION } from '../../../core/api/paging/page-type.js';
import type { Visibility } from '../../../domain/visibility.js';
import { Life } from '../../lives/life.dto.js';
import { LINEAGE_PARAMETERS } from '../lineage.dto.js';
import type { LineageOptions } from '../link.js';

@Parameters()
export class LineageTreeQuery {
  @Property(...LINEAGE_PARAMETERS.kind)
  kind?: LineageOptions['kind'];

  @Property(...LINEAGE_PARAMETERS.direction)
  direction?: LineageOptions['direction'];

  @OptionalProperty(idsOrSlugs, {
    description: 'Adds a portion that starts at each of these. Any outside the lineage is ignored.',
  })
  show?: string[];
}

@ObjectType({ description: 'One person of a lineage, and the branch beneath them.' })
export class LineageBranch {
  @Property(nested(() => Life))
  life!: Life;

  @Property(uuid, {
    nullable: true,
    description: 'The nearest person above who is shown. Their `depth` tells how many lie between.',
  })
  parentId!: string | null;

  @Property(manyOf(uuid), { description: 'The others shown who link to them, as in teaching.' })
  otherParentIds!: string[];

  @Property(integer(), { description: 'The fewest links that lead to them.', example: 1 })
  depth!: number;

  @Property(dateOutput, {
    nullable: true,
    description: 'The date of the link: of the death, or of the start of the teaching.',
  })
  date!: DateView | null;

  @Property(visibility, { description: "That of the link's deed, its victor, or the teaching." })
  linkVisibility!: Visibility;

  @Property(integer(), { description: 'How many people are beneath them, shown or not.' })
  size!: number;

  @Property(integer(), {
    description: 'How many are not shown, and have them as the nearest above who is.',
  })
  folded!: number;

  @Property(uuid, {
    nullable: true,
    description: 'Add it to `show` to unfold more. Null if none is folded.',
  })
  nextId!: string | null;

  @OptionalProperty(flag, { description: UNCERTAIN_DESCRIPTION })
  uncertain?: boolean;
}

@ObjectType({ description: 'A readable part of a lineage, with the rest counted.' })
export class LineageTree {
  @Property(manyOf(nested(() => LineageBranch)), {
    description: 'The character first, and each parent before those beneath.',
  })
  branches!: LineageBranch[];

  @OptionalProperty(flag, { description: UNCERTAIN_DESCRIPTION })
  uncertain?: boolean;
}
