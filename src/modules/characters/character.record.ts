import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { aliasSchema } from '../../core/records/alias.js';
import { mergedFromSchema } from '../../core/records/merge-named-records.js';
import { characterPeriodSchema } from '../../core/records/period.js';
import {
  defineRecordKind,
  namedRecordSchema,
  type RecordEvent,
} from '../../core/records/record-kind.js';
import { NO_ANNOTATIONS } from '../../domain/annotations.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import { CHARACTER_KINDS } from '../../domain/rules/character-state.js';
import { date, jsonObject, list, text, visibility } from '../../domain/schemas.js';
import { DEFAULT_KIND_VISIBILITY, PUBLIC } from '../../domain/visibility.js';
import { portraitSchema } from '../portraits/portrait.schemas.js';
import { mapTextFields, textFieldsHolding } from './character-text-fields.js';
import { CharacterEntity } from './character.entity.js';

export const PUBLIC_KINDS = ['mortal'] as const;
export type PublicKind = (typeof PUBLIC_KINDS)[number];

const schema = namedRecordSchema.extend({
  /** The kind as it was stated. After a First Death, replies show `immortal`. */
  kind: z.enum(CHARACTER_KINDS),
  aliases: list(aliasSchema),
  born: date.nullable(),
  teachers: list(characterPeriodSchema),
  ...mapTextFields(({ inEveryEvent }): z.ZodType<string | null> =>
    inEveryEvent ? text.nullable() : text.nullable().default(null),
  ),
  portrait: portraitSchema.nullable(),
  statedSheet: jsonObject,
  sheetDate: date.nullable(),
  /** The default for `sheetDate`. It is stored so that a later correction does not age the sheet. */
  presentAtEntry: date,
  /** The kind that players and guests are shown. */
  publicKind: z.enum(PUBLIC_KINDS).nullable(),
  /** Who sees through `publicKind`. */
  kindVisibility: visibility,
  mergedFrom: mergedFromSchema,
});

export const CHARACTERS = defineRecordKind({
  name: 'character',
  entity: CharacterEntity,
  schema,
  saveEvents: ['character.created', 'character.updated'],
  isVisible: (viewer, alias) => viewer.seesRow(alias),
  references: [
    { to: 'character', column: 'teacher_id', via: ['teachings', 'pupil_id'] },
    { to: 'group', column: 'group_id', via: ['memberships', 'character_id'] },
    { to: 'character', column: 'killer_id', via: ['deeds', 'subject_id'] },
    {
      to: 'place',
      column: 'place',
      via: [
        'deeds',
        `unnest(dies || CASE WHEN kind IN ('first-death', 'beheading') THEN subject_id END)`,
      ],
    },
  ],
  prose: [...Object.keys(textFieldsHolding('prose')), 'storytellerNotes'],
  linkable: true,
  search: { lines: Object.keys(textFieldsHolding('line')) },
});

/** A character's profile. The timeline keeps their state in `parts` and `lives`. */
export type CharacterRecord = Readonly<z.infer<typeof schema>>;
export type CharacterEvent = RecordEvent<typeof CHARACTERS>;

export function newCharacter(
  entry: number,
  name: string,
  slug: string,
  present: StoryDate,
): CharacterRecord {
  return {
    id: randomUUID(),
    entry,
    slug,
    slugsByAudience: null,
    entryByAudience: null,
    name,
    kind: 'immortal',
    publicKind: null,
    kindVisibility: DEFAULT_KIND_VISIBILITY,
    aliases: [],
    born: null,
    teachers: [],
    ...mapTextFields(() => null),
    storytellerNotes: null,
    ...NO_ANNOTATIONS,
    portrait: null,
    statedSheet: {},
    sheetDate: null,
    presentAtEntry: present,
    mergedFrom: [],
    ...PUBLIC,
  };
}
