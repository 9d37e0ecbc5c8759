import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { characterPeriodSchema, periodSchema } from '../../core/records/period.js';
import {
  defineRecordKind,
  namedRecordSchema,
  type RecordEvent,
  type SearchDocument,
} from '../../core/records/record-kind.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import { CHARACTER_KINDS } from '../../domain/rules/character-state.js';
import { date, id, jsonObject, list, text, visibility } from '../../domain/schemas.js';
import { mostSecret, VISIBILITIES, type Visibility } from '../../domain/visibility.js';
import { mapTextFields } from './character-text-fields.js';
import { CharacterEntity } from './character.entity.js';

export const PUBLIC_KINDS = ['mortal'] as const;
export type PublicKind = (typeof PUBLIC_KINDS)[number];

const schema = namedRecordSchema.extend({
  /** The kind as it was stated. After a First Death, replies show `immortal`. */
  kind: z.enum(CHARACTER_KINDS),
  aliases: list(periodSchema.extend({ name: text })),
  born: date.nullable(),
  teachers: list(characterPeriodSchema),
  ...mapTextFields(({ inEveryEvent }): z.ZodType<string | null> =>
    inEveryEvent ? text.nullable() : text.nullable().default(null),
  ),
  statedSheet: jsonObject,
  sheetDate: date.nullable(),
  /** The default for `sheetDate`. It is stored so that a later correction does not age the sheet. */
  presentAtEntry: date,
  /** The kind that players and guests are shown. */
  publicKind: z.enum(PUBLIC_KINDS).nullable(),
  /** The characters that were merged into this character. Their ids and slugs still find it. */
  mergedFrom: list(z.strictObject({ id, slug: text, visibility })),
});

export const CHARACTERS = defineRecordKind({
  name: 'character',
  entity: CharacterEntity,
  schema,
  saveEvents: ['character.created', 'character.updated'],
  isVisible: (viewer, alias) => viewer.seesRow(alias),
  references: [
    { to: 'character', column: 'teacher_id', via: ['teachings', 'pupil_id'] },
    {
      to: 'place',
      column: 'place',
      via: ['deeds', `CASE kind WHEN 'first-death' THEN subject_id END`],
    },
  ],
  search: {
    toDocuments: toSearchDocuments,
    hitColumns: {
      slug: 'slug',
      title: 'name',
      text: 'biography',
      date: 'born',
      aliases: 'aliases',
    },
  },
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
    aliases: [],
    born: null,
    teachers: [],
    ...mapTextFields(() => null),
    storytellerNotes: null,
    tags: [],
    externalIds: {},
    statedSheet: {},
    sheetDate: null,
    presentAtEntry: present,
    mergedFrom: [],
    visibility: 'public',
  };
}

/** Makes one document for the character's own visibility, and one for each more secret alias's. */
function toSearchDocuments(character: CharacterRecord): SearchDocument[] {
  const { name, aliases, biography, visibility } = character;
  const isSeenAt = (level: Visibility, secrecy: Visibility): boolean =>
    mostSecret(level, secrecy) === level;
  return VISIBILITIES.filter((level) => isSeenAt(level, visibility))
    .filter((level) => level === visibility || aliases.some((alias) => alias.visibility === level))
    .map((level) => ({
      name,
      aliases: aliases.flatMap((alias) => (isSeenAt(level, alias.visibility) ? alias.name : [])),
      description: biography,
      visibility: level,
    }));
}
