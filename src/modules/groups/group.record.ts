import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { characterPeriodSchema } from '../../core/records/period.js';
import {
  defineRecordKind,
  namedRecordSchema,
  type RecordEvent,
} from '../../core/records/record-kind.js';
import { NO_ANNOTATIONS } from '../../domain/annotations.js';
import { list, text } from '../../domain/schemas.js';
import { PUBLIC } from '../../domain/visibility.js';
import { GroupEntity } from './group.entity.js';

/** A group as its events store it. */
const schema = namedRecordSchema.extend({
  description: text.nullable(),
  members: list(characterPeriodSchema.extend({ role: text.nullable() })),
});

export const GROUPS = defineRecordKind({
  name: 'group',
  entity: GroupEntity,
  schema,
  saveEvents: ['group.created', 'group.updated'],
  isVisible: (viewer, alias) => viewer.seesAudience(alias),
  references: [{ to: 'character', column: 'character_id', via: ['memberships', 'group_id'] }],
  prose: ['description', 'storytellerNotes'],
  linkable: true,
  search: { roles: 'members' },
});

export type GroupRecord = Readonly<z.infer<typeof schema>>;
export type GroupEvent = RecordEvent<typeof GROUPS>;

/** One period in which a character belongs to a group. */
export type MemberRecord = GroupRecord['members'][number];

/** The slug is chosen when the group is stored. */
export function newGroup(entry: number, name: string): GroupRecord {
  return {
    id: randomUUID(),
    entry,
    slug: '',
    slugsByAudience: null,
    entryByAudience: null,
    name,
    description: null,
    members: [],
    storytellerNotes: null,
    ...NO_ANNOTATIONS,
    ...PUBLIC,
  };
}
