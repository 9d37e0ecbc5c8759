import { uniqBy } from 'es-toolkit';
import { z } from 'zod';

const VISIBLE_TO_ALL = 1;
const ALIAS_ASSET = 3;
/** A character's statuses. Newer exports have one on the entity, and older ones on the record. */
const ENTITY_STATUS = { alive: 1, dead: 3 };
const RECORD_STATUS = { alive: 0, dead: 1 };
/** The fields of a record that a mention can show, none of which has a privacy of its own. */
const PLAIN_FIELDS = ['title', 'age', 'sex', 'pronouns', 'date', 'price', 'size', 'weight'];

// Kanka's PHP writes ids and flags as numbers, strings or booleans.
const digits = z.string().regex(/^\d{1,15}$/);
const id = z.union([z.int(), digits.transform(Number)], 'Expected an id');
const maybeId = id.nullish().transform((value) => value ?? undefined);
const flag = z
  .literal([true, 1, '1', false, 0, '0'])
  .nullish()
  .transform((value) => Number(value) === 1);
const text = z
  .string()
  .nullish()
  .transform((value) => (value ?? '').toWellFormed().replaceAll('\0', ''));
const line = text.transform((value) => value.replace(/\p{Cc}+/gu, ' ').trim());
const fieldValue = z.union([z.number().transform(String), line]).catch('');

function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

const withPrivacy = z.object({
  id: maybeId,
  is_private: flag,
  visibility_id: id.nullable().default(VISIBLE_TO_ALL),
  /** Older exports have this field instead of `visibility_id`. */
  visibility: z.string().nullish(),
});

const asset = withPrivacy.extend({ type_id: maybeId, name: line });

const relation = withPrivacy
  .extend({ relation: line, target_id: id, mirror_id: maybeId })
  .transform((one) => ({
    id: one.id,
    label: one.relation,
    /** An entity's id. */
    target: one.target_id,
    /** The id of the target's matching relation, if the two were created together. */
    mirror: one.mirror_id,
    isPrivate: isPrivate(one),
  }));

const posts = listOf(withPrivacy.extend({ name: line, entry: text })).refine(
  (all) => uniqBy(all, (post) => post.id ?? post).length === all.length,
  'Two posts have one id',
);

/** Older exports have these fields on the module's record, and newer exports on the entity. */
const shared = z.looseObject({ name: line, type: line, entry: text, is_private: flag });

const file = shared.extend({
  id: maybeId,
  is_dead: flag,
  status_id: maybeId,
  date: line,
  author_id: maybeId,
  entity: shared.extend({
    id,
    status_id: maybeId,
    entityTags: listOf(z.object({ tag_id: id })),
    assets: listOf(asset),
    relationships: listOf(relation),
    posts,
    // The older names of `entityTags` and `posts`.
    tags: listOf(z.object({ id })),
    notes: posts,
  }),
});

/** For each kind of data that is left out, the keys of the record or its entity that hold it. */
const UNSUPPORTED = Object.entries({
  attributes: ['entityAttributes', 'entity_attributes'],
  images: ['image', 'image_path', 'image_uuid', 'header_image', 'header_uuid'],
  'title, age, gender and pronouns': ['title', 'age', 'sex', 'pronouns'],
  'appearance and personality': ['characterTraits', 'character_traits'],
  'families, races and memberships': [
    'family_id',
    'race_id',
    'characterFamilies',
    'characterRaces',
    'organisationMemberships',
  ],
  'location or parent': ['location_id', 'entityLocations', 'parent_location_id', 'parent_id'],
  'abilities and inventory': ['abilities', 'inventories'],
  'calendar reminders': ['events', 'reminders'],
  tooltip: ['tooltip'],
});

const entitySchema = file.transform((record) => {
  const { entity } = record;
  const has = (key: string): boolean => [record[key], entity[key]].flat().some(Boolean);
  const aliases = entity.assets.filter(({ type_id }) => type_id === ALIAS_ASSET);
  const statuses = entity.status_id === undefined ? RECORD_STATUS : ENTITY_STATUS;
  const status = entity.status_id ?? record.status_id ?? Number(record.is_dead);
  const name = entity.name || record.name;
  const plain = PLAIN_FIELDS.map((key) => [key, fieldValue.parse(record[key])] as const);
  const type = record.type || entity.type;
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
      ['gender', fieldValue.parse(record.sex)],
      ['name', name],
      ['type', type],
    ]),
    html: entity.entry || record.entry,
    isPrivate: entity.is_private || record.is_private,
    isDead: status === statuses.dead,
    date: record.date,
    /** An entity's id. */
    author: record.author_id,
    tags: [...entity.entityTags.map((tag) => tag.tag_id), ...entity.tags.map((tag) => tag.id)],
    aliases: aliases.map((one) => ({ id: one.id, name: one.name, isPrivate: isPrivate(one) })),
    relations: entity.relationships,
    posts: (entity.posts.length > 0 ? entity.posts : entity.notes).map((one, index) => ({
      /** Unique among all posts and journals. */
      key: `entity ${entity.id} post ${one.id ?? `at ${index}`}`,
      id: one.id,
      name: one.name,
      html: one.entry,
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
export type Relation = z.output<typeof relation>;
export type Post = KankaEntity['posts'][number];
export type Privacy = Pick<KankaEntity, 'isPrivate'>;

/** `module` is the file's folder: `characters`, `locations` and so on. Throws a ZodError. */
export function parseEntity(path: string, module: string, json: unknown): KankaEntity {
  const entity = entitySchema.parse(json);
  // In older exports, an entity with no type of its own has the name of its module.
  if (`${entity.type}s` === module) entity.fields.delete('type');
  return { path, module, ...entity };
}

function isPrivate(thing: z.output<typeof withPrivacy>): boolean {
  const { is_private, visibility_id, visibility } = thing;
  return is_private || visibility_id !== VISIBLE_TO_ALL || (visibility ?? 'all') !== 'all';
}
