import { InterfaceType, ObjectType } from '@nestjs/graphql';
import { placeReference } from '../../../core/references/reference-fields.js';
import { DateView, dateOutput } from '../../../core/api/fields/date.js';
import { Property } from '../../../core/api/fields/property.js';
import { Reference } from '../../../core/api/fields/reference.js';
import { choice, integer, manyOf, nested, text, uuid } from '../../../core/api/fields/types.js';
import { EtagField } from '../../../core/api/graphql/with-etag.js';
import { Change, Verdict } from './verdict.dto.js';

/** Each kind of deed, and the name of its type. A birth is shown as its character. */
const TYPE_NAMES = {
  'first-death': 'FirstDeath',
  beheading: 'Beheading',
  action: 'Action',
  adjustment: 'Adjustment',
  gathering: 'Gathering',
  prize: 'Prize',
} as const;

export type DeedKind = keyof typeof TYPE_NAMES;
export const DEED_KINDS = Object.keys(TYPE_NAMES) as DeedKind[];
export const deedKind = choice('DeedKind', DEED_KINDS);

export const REJUDGED = 'In the reply to a write: the other deeds whose verdicts it changed.';

@ObjectType()
class VersionChange {
  @Property(integer())
  before!: number;

  @Property(integer())
  after!: number;
}

@ObjectType()
export class Rejudged {
  @Property(uuid)
  id!: string;

  @Property(deedKind)
  kind!: DeedKind;

  @Property(dateOutput)
  date!: DateView;

  @Property(text(), { example: 'the beheading of The Kurgan by Connor MacLeod (1985)' })
  summary!: string;

  @Property(manyOf(nested(() => Change)), {
    description: 'How it leaves the sheets now, against how it left them before.',
  })
  changes!: Change[];

  @Property(manyOf(text()))
  warnings!: readonly string[];

  @Property(nested(() => VersionChange), {
    nullable: true,
    description: "Set if the ruleset's version differs from that of the earlier verdict.",
  })
  rulesetVersion!: VersionChange | null;
}

@InterfaceType({
  description: 'A dated fact that the rules judge.',
  resolveType: ({ kind }: Deed) => TYPE_NAMES[kind],
})
export class Deed {
  @Property(uuid)
  id!: string;

  @Property(deedKind)
  kind!: DeedKind;

  @Property(dateOutput)
  date!: DateView;

  @Property(dateOutput, { description: 'Where in its span it sits.' })
  placedAt!: DateView;

  @Property(placeReference, { nullable: true })
  place!: Reference | null;

  @Property(uuid, { nullable: true, description: 'A deed that it must follow.' })
  after!: string | null;

  @Property(text(), { nullable: true })
  notes!: string | null;

  @Property(text(), { nullable: true, description: 'Null if you may not read the verdict.' })
  seed!: string | null;

  @Property(nested(() => Verdict), { nullable: true, description: 'Null if you may not read it.' })
  verdict!: Verdict | null;

  @Property(manyOf(nested(() => Rejudged)), { optional: true, description: REJUDGED })
  rejudged?: Rejudged[];

  @EtagField()
  readonly etag?: string;
}
