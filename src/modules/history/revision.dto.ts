import { ObjectType } from '@nestjs/graphql';
import { anyJson, manyOf, nested } from '../../core/api/fields/containers.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { idOrSlug } from '../../core/api/fields/reference.js';
import { choice, flag, integer, text, uuid } from '../../core/api/fields/types.js';
import { pageType } from '../../core/api/paging/page-type.js';
import { PageQuery } from '../../core/api/paging/page.js';
import { ROLES, type Role } from '../../core/visibility/roles.js';
import { LIMITS } from '../../platform/limits.js';
import { recordType } from '../changes/change.dto.js';

export const RECORD_ACTIONS = ['created', 'updated', 'deleted', 'merged', 'rejudged'] as const;
export type RecordAction = (typeof RECORD_ACTIONS)[number];

@Parameters()
export class HistoryQuery extends PageQuery {
  @OptionalProperty(idOrSlug, {
    description:
      'Only the revisions that changed this record, deed or duel. A Storyteller may name one that was deleted or merged.',
  })
  record?: string;

  @OptionalProperty(text(LIMITS.actingForLength), {
    description: 'Only the revisions whose `Acting-For` header had exactly this text.',
  })
  actingFor?: string;
}

/** Pages a revision's `records`. */
@Parameters()
export class RevisionQuery extends PageQuery {}

const UNKNOWN_KEY = 'Null if release 0.1.0 wrote the revision, and its key is gone.';

@ObjectType({ description: 'The key that wrote a revision, as it was then.' })
export class RevisionAuthor {
  @Property(text(), { nullable: true, description: UNKNOWN_KEY, example: 'admin' })
  name!: string | null;

  @Property(choice('AuthorRole', ROLES), { nullable: true, description: UNKNOWN_KEY })
  role!: Role | null;

  @Property(text(), {
    nullable: true,
    description: "The text of the request's `Acting-For` header.",
    example: null,
  })
  actingFor!: string | null;
}

@ObjectType({ description: 'A record, deed or duel that a revision changed.' })
export class RevisionRecord {
  @Property(recordType, { description: 'For a deed, its kind.' })
  type!: string;

  @Property(uuid)
  id!: string;

  @Property(text(), { description: 'Its name or title, or a description.', example: 'Ramírez' })
  name!: string;

  @Property(choice('RecordAction', RECORD_ACTIONS), {
    description: '`rejudged` is for a deed of which only the verdict changed.',
  })
  action!: RecordAction;

  @Property(uuid, { nullable: true, description: 'If `merged`: the record that stayed.' })
  into!: string | null;
}

@ObjectType({ description: "One field of a record's reply, before and after a revision." })
export class FieldChange {
  @Property(text(), { example: 'name' })
  field!: string;

  @Property(anyJson, { nullable: true, example: 'Ramirez' })
  before!: unknown;

  @Property(anyJson, { nullable: true, example: 'Ramírez' })
  after!: unknown;
}

@ObjectType()
export class RevisionRecordDetail extends RevisionRecord {
  @Property(manyOf(nested(() => FieldChange)), {
    description: 'Those that changed. Of a new or a deleted record, those that have a value.',
  })
  fields!: FieldChange[];
}

@ObjectType({ isAbstract: true })
export class RevisionFields {
  @Property(uuid)
  id!: string;

  @Property(text(), { example: '2026-03-07T21:30:00.000Z' })
  recordedAt!: string;

  @Property(nested(() => RevisionAuthor))
  author!: RevisionAuthor;

  @Property(text(), { example: 'Merged Ramírez into Connor MacLeod.' })
  summary!: string;

  @Property(uuid, {
    nullable: true,
    description: 'The revision that this one takes back, if just one.',
  })
  undoes!: string | null;

  @Property(uuid, {
    nullable: true,
    description: 'The revision that took this one back. Null again after a redo.',
  })
  undoneBy!: string | null;

  @Property(flag, {
    description: 'Whether your key may undo it now. A later revision can still be in the way.',
  })
  undoable!: boolean;

  @Property(integer(), { description: 'How many records it changed in all.', example: 2 })
  recordCount!: number;
}

@ObjectType({ description: 'All that one write did.' })
export class Revision extends RevisionFields {
  @Property(manyOf(nested(() => RevisionRecord)), {
    description: `Up to ${LIMITS.revisionRecords}, starting with those that the write was about.`,
  })
  records!: RevisionRecord[];
}

export const RevisionPage = pageType(Revision);

@ObjectType({ description: 'A revision, with each field before and after.' })
export class RevisionDetail extends RevisionFields {
  @Property(manyOf(nested(() => RevisionRecordDetail)), {
    description: 'One page of them, in the order in which they were written.',
  })
  records!: RevisionRecordDetail[];

  @Property(text(), {
    nullable: true,
    description: 'For the next page of `records`. Null on the last.',
    example: null,
  })
  nextCursor!: string | null;
}
