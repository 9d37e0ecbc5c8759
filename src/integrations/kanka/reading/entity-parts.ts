import { uniqBy } from 'es-toolkit';
import { z } from 'zod';
import {
  flag,
  id,
  isPrivate,
  line,
  listOf,
  looseLine,
  maybeId,
  text,
  withPrivacy,
} from './kanka-values.js';

const ATTRIBUTE_TYPES = new Map<number | undefined, string>([
  [3, 'checkbox'],
  [4, 'section'],
  [6, 'number'],
]);
const REMINDER_TYPES = new Map<number | undefined, 'death' | 'date'>([
  [3, 'death'],
  [4, 'date'],
]);
const INACTIVE_MEMBER = 1;
/** What an attribute's name holds for Kanka's own forms. */
const NAME_OPTION = /\[(?:range|icon):(?:[^[\]]|\[[^[\]]*\])*\]/gi;

export const asset = withPrivacy.extend({ type_id: maybeId, name: line });

export const tagIds = listOf(z.object({ tag_id: id }).transform(({ tag_id }) => tag_id));

export const relation = withPrivacy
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

export const posts = listOf(
  withPrivacy.extend({ name: line, entry: text, postTags: tagIds, location_id: maybeId }),
).refine(
  (all) => uniqBy(all, (post) => post.id ?? post).length === all.length,
  'Two posts have one id',
);

export const attribute = withPrivacy
  .extend({
    name: looseLine,
    value: z.union([z.union([z.number(), z.boolean()]).transform(String), text]).default(''),
    type_id: maybeId,
    /** Older exports have this field instead of `type_id`. */
    type: looseLine,
    is_hidden: flag,
  })
  .transform((one) => ({
    name: one.name.replace(NAME_OPTION, '').trim(),
    /** HTML, which may have mentions. */
    value: one.value,
    type: ATTRIBUTE_TYPES.get(one.type_id) ?? one.type,
    isPrivate: isPrivate(one) || one.is_hidden,
  }));

/** A day in one of the campaign's calendars. */
export const reminder = withPrivacy
  .extend({
    type_id: maybeId,
    calendar_id: maybeId,
    year: looseLine,
    month: looseLine,
    day: looseLine,
  })
  .transform((one) => ({
    type: REMINDER_TYPES.get(one.type_id),
    /** An id within the module. */
    calendar: one.calendar_id,
    year: one.year,
    month: one.month,
    day: one.day,
    isPrivate: isPrivate(one),
  }));

export interface Membership {
  readonly module: 'organisations' | 'families';
  /** An id within the module. */
  readonly group: number;
  readonly role: string;
  /** Undefined if the export does not say. */
  readonly isPrivate: boolean | undefined;
}

export const organisationMembership = withPrivacy
  .extend({ organisation_id: id, role: looseLine, status_id: maybeId })
  .transform((one): Membership => {
    const inactive = one.role ? `${one.role} (inactive)` : 'inactive';
    return {
      module: 'organisations',
      group: one.organisation_id,
      role: one.status_id === INACTIVE_MEMBER ? inactive : one.role,
      isPrivate: isPrivate(one),
    };
  });

/** Kanka lets a family's member be private, but leaves that flag out of its export. */
export const familyMembership = z
  .object({ family_id: id, is_private: z.union([z.undefined(), flag]).optional() })
  .transform((one): Membership => ({
    module: 'families',
    group: one.family_id,
    role: '',
    isPrivate: one.is_private,
  }));

/** A calendar's months, which Kanka keeps as JSON within a text. */
export const months = z
  .preprocess(
    parseIfJson,
    z.array(z.object({ name: looseLine, length: looseLine.transform(Number) })),
  )
  .catch([]);

function parseIfJson(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return undefined;
  }
}
