import { uniq } from 'es-toolkit';
import { z } from 'zod';
import * as parts from './entity-parts.js';
import { flag, id, isPrivate, line, listOf, looseLine, maybeId, text } from './kanka-values.js';

const ALIAS_ASSET = 3;
/** A character's statuses. Newer exports have one on the entity, and older ones on the record. */
const ENTITY_STATUS = { alive: 1, dead: 3 };
const RECORD_STATUS = { alive: 0, dead: 1 };
/** The fields of a record that a mention can show, none of which has a privacy of its own. */
const PLAIN_FIELDS = ['title', 'age', 'sex', 'pronouns', 'date', 'price', 'size', 'weight'];

/** Older exports have these fields on the module's record, and newer exports on the entity. */
const shared = z.looseObject({ name: line, type: line, entry: text, is_private: flag });

const file = shared.extend({
  id: maybeId,
  is_dead: flag,
  status_id: maybeId,
  date: line,
  author_id: maybeId,
  location_id: maybeId,
  organisationMemberships: listOf(parts.organisationMembership),
  characterFamilies: listOf(parts.familyMembership),
  months: parts.months,
  suffix: looseLine,
  skip_year_zero: flag,
  // Only older exports have these.
  image: looseLine,
  family_id: maybeId,
  parent_location_id: maybeId,
  entity: shared.extend({
    id,
    status_id: maybeId,
    parent_id: maybeId,
    image_uuid: looseLine,
    image_path: looseLine,
    is_attributes_private: flag,
    entityAttributes: listOf(parts.attribute),
    entityLocations: listOf(z.object({ location_id: maybeId })),
    entityTags: parts.tagIds,
    assets: listOf(parts.asset),
    relationships: listOf(parts.relation),
    reminders: listOf(parts.reminder),
    posts: parts.posts,
    // The older names of `entityAttributes`, `entityTags`, `reminders` and `posts`.
    entity_attributes: listOf(parts.attribute),
    tags: listOf(z.object({ id })),
    events: listOf(parts.reminder),
    notes: parts.posts,
  }),
});

/** For each kind of data that is left out, the keys of the record or its entity that hold it. */
const UNSUPPORTED = Object.entries({
  'header image': ['header_image', 'header_uuid'],
  'title, age, gender and pronouns': ['title', 'age', 'sex', 'pronouns'],
  'appearance and personality': ['characterTraits', 'character_traits'],
  races: ['race_id', 'characterRaces'],
  'abilities and inventory': ['abilities', 'inventories'],
  'family tree': ['familyTree'],
  location: ['pivotLocations'],
  tooltip: ['tooltip'],
});

/** The keys by which an organisation, a family, an event or a journal names its parent. */
const PARENT_KEYS = ['parent_id', 'organisation_id', 'family_id', 'event_id', 'journal_id'];

const entitySchema = file.transform((record) => {
  const { entity } = record;
  const has = (key: string): boolean => [record[key], entity[key]].flat().some(Boolean);
  const aliases = entity.assets.filter(({ type_id }) => type_id === ALIAS_ASSET);
  const statuses = entity.status_id === undefined ? RECORD_STATUS : ENTITY_STATUS;
  const status = entity.status_id ?? record.status_id ?? Number(record.is_dead);
  const name = entity.name || record.name;
  const plain = PLAIN_FIELDS.map((key) => [key, looseLine.parse(record[key])] as const);
  const type = record.type || entity.type;
  const locations = [
    record.parent_location_id,
    record.location_id,
    ...entity.entityLocations.map(({ location_id }) => location_id),
  ];
  return {
    /** Unique among all modules. Relations and mentions refer to this id. */
    id: entity.id,
    /** Unique within the module. `tags` refers to this id. */
    moduleId: record.id,
    name,
    type,
    /** What a mention shows for each `field`. */
    fields: new Map([
      ...plain,
      ['gender', looseLine.parse(record.sex)],
      ['name', name],
      ['type', type],
    ]),
    html: entity.entry || record.entry,
    isPrivate: entity.is_private || record.is_private,
    isDead: status === statuses.dead,
    date: record.date,
    /** An entity's id. */
    author: record.author_id,
    /** An entity's id. */
    parent: entity.parent_id,
    hasParent: PARENT_KEYS.some(has),
    /** Ids within the module. A location's own is its parent, if it has no `parent`. */
    locations: uniq(locations.filter((one) => one !== undefined)),
    tags: [...entity.entityTags, ...entity.tags.map((tag) => tag.id)],
    attributes: [...entity.entityAttributes, ...entity.entity_attributes]
      .filter((one) => one.type !== 'section')
      .map((one) => ({ ...one, isPrivate: one.isPrivate || entity.is_attributes_private })),
    memberships: [...record.organisationMemberships, ...listFamilies(record)],
    reminders: [...entity.reminders, ...entity.events],
    calendar: { months: record.months, era: record.suffix, hasYearZero: !record.skip_year_zero },
    /** The id of an image in the gallery, and the path of one that is not in it. */
    image: { galleryId: entity.image_uuid, path: entity.image_path || record.image },
    aliases: aliases.map((one) => ({ id: one.id, name: one.name, isPrivate: isPrivate(one) })),
    relations: entity.relationships,
    posts: (entity.posts.length > 0 ? entity.posts : entity.notes).map((one, index) => ({
      /** Unique among all posts and journals. */
      key: `entity ${entity.id} post ${one.id ?? `at ${index}`}`,
      id: one.id,
      name: one.name,
      html: one.entry,
      tags: one.postTags,
      locations: one.location_id === undefined ? [] : [one.location_id],
      isPrivate: isPrivate(one),
    })),
    /** The kinds of data that the entity has and that the import leaves out. */
    unsupported: [
      ...UNSUPPORTED.flatMap(([part, keys]) => (keys.some(has) ? part : [])),
      ...(entity.assets.length > aliases.length ? ['files and links'] : []),
      ...(Object.values(statuses).includes(status) ? [] : ['status']),
    ],
  };
});

/** One entity's file in an export, in the same shape for every version of Kanka. */
export type KankaEntity = z.output<typeof entitySchema> & { path: string; module: string };
export type Relation = z.output<typeof parts.relation>;
export type Attribute = z.output<typeof parts.attribute>;
export type Reminder = z.output<typeof parts.reminder>;
export type Post = KankaEntity['posts'][number];
export type Privacy = Pick<KankaEntity, 'isPrivate'>;

/** `module` is the file's folder: `characters`, `locations` and so on. Throws a ZodError. */
export function parseEntity(path: string, module: string, json: unknown): KankaEntity {
  const entity = entitySchema.parse(json);
  // In older exports, an entity with no type of its own has the name of its module.
  if (`${entity.type}s` === module) entity.fields.delete('type');
  return { path, module, ...entity };
}

/** A character had one family, in `family_id`, before a membership could be private. */
function listFamilies({ characterFamilies, family_id }: z.output<typeof file>): parts.Membership[] {
  if (characterFamilies.length > 0 || family_id === undefined) return characterFamilies;
  return [{ module: 'families', group: family_id, role: '', isPrivate: false }];
}
