import { isEqual } from 'es-toolkit';
import { SECRET_FIELD, textIn, textsIn, type ProseKind } from '../../../core/prose/prose-kind.js';
import type { StoredAlias } from '../../../core/records/alias.js';
import type { Period } from '../../../core/records/period.js';
import type { BaseRecord } from '../../../core/records/record-kind.js';
import { groupToMap } from '../../../domain/objects.js';
import { toLinkKey } from '../../../domain/prose/links.js';
import { cutPassages, withoutPassages } from '../../../domain/prose/passages.js';
import { slugify, withIdEnding } from '../../../domain/text/slugs.js';
import {
  isWithin,
  restrictDeed,
  restrictTo,
  secrecyOfKind,
  secrecyOfVictor,
  seenByAll,
  type DeedSecrecy,
  type Secrecy,
} from '../../../domain/visibility.js';
import type { CharacterRecord } from '../../../modules/characters/character.record.js';
import {
  secrecyOfAuthor,
  toAuthorship,
  type EntryRecord,
} from '../../../modules/chronicles/entries/entry.record.js';

/** An alias, a teacher, a member or the like. */
type Item = Secrecy & Partial<Period & Record<'name' | 'character' | 'id', string>>;
type Named = BaseRecord & { readonly name: string; readonly aliases: readonly StoredAlias[] };

/** An earlier state of a record or a deed, in which all that a later state hides is hidden too. */
export function keepLaterSecrets<Data extends BaseRecord>(
  kind: ProseKind,
  then: Data,
  now: Data,
): Data {
  let kept = {
    ...restrictTo(then, now),
    ...restrictLists(then, now),
    ...cutProse(kind, then, now),
  };
  if (has<DeedSecrecy>(then, 'victorVisibility') && has<DeedSecrecy>(now, 'victorVisibility'))
    kept = { ...kept, ...restrictDeed(then, now, secrecyOfVictor(now)) };
  if (has<EntryRecord>(then, 'authorVisibility') && has<EntryRecord>(now, 'authorVisibility')) {
    const author = restrictTo(secrecyOfAuthor(then), secrecyOfAuthor(now));
    kept = { ...kept, ...toAuthorship(then.authorId, author) };
  }
  if (has<CharacterRecord>(then, 'publicKind') && has<CharacterRecord>(now, 'publicKind'))
    kept = { ...kept, ...keepDisguise(then, now) };
  return has<Named>(kept, 'aliases') && has<Named>(now, 'aliases')
    ? { ...kept, ...replaceSecretName(kept, now) }
    : kept;
}

function has<Shape>(record: object, field: keyof Shape): record is Shape & object {
  return field in record;
}

function restrictLists(then: object, now: object): object {
  const later = new Map<string, unknown>(Object.entries(now));
  return Object.fromEntries(
    Object.entries(then).flatMap(([field, items]) => {
      const laterItems = later.get(field);
      if (!areItems(items) || !areItems(laterItems)) return [];
      return [[field, restrictItems(items, laterItems)]];
    }),
  );
}

function areItems(value: unknown): value is Item[] {
  return Array.isArray(value) && (value[0] as Partial<Item> | undefined)?.visibility !== undefined;
}

/** Of several later items for one name or character, those with the same dates count, if any do. */
function restrictItems(items: readonly Item[], later: readonly Item[]): Item[] {
  const keyOf = ({ name, character, id }: Item): string | undefined =>
    name === undefined ? (character ?? id) : toLinkKey(name);
  const byKey = groupToMap(later, keyOf);
  return items.map((item) => {
    const alike = byKey.get(keyOf(item)) ?? [];
    const same = alike.filter(({ from, to }) => isEqual([from, to], [item.from, item.to]));
    return restrictTo(item, seenByAll(...(same.length > 0 ? same : alike)));
  });
}

/**
 * Words may have moved into a secret passage or the Storyteller's notes, in any wording. So if those
 * have changed, a text keeps only the lines that are still open.
 */
function cutProse(kind: ProseKind, then: object, now: object): object {
  const secretsIn = (record: object): string[] =>
    textsIn(kind, record).flatMap(([field, text]) =>
      field === SECRET_FIELD ? text : cutPassages(text).cuts.map(({ passages }) => passages),
    );
  const former = new Set(secretsIn(then));
  if (secretsIn(now).every((secret) => former.has(secret))) return {};
  const linesOf = (text = ''): string[] => withoutPassages(text).split('\n');
  return Object.fromEntries(
    textsIn(kind, then).map(([field, text]) => {
      const open = new Set(['', ...linesOf(textIn(now, field))]);
      const lines = linesOf(text).filter((line) => open.has(line));
      return [field, lines.join('\n').trim()];
    }),
  );
}

function keepDisguise(then: CharacterRecord, now: CharacterRecord): Partial<CharacterRecord> {
  const { visibility, knownTo } = seenByAll(secrecyOfKind(then), secrecyOfKind(now));
  if (visibility === 'public') return {};
  // On a hidden character, `knownTo` shows that they exist, and does not open the disguise.
  const isPublic = seenByAll(then, now).visibility === 'public';
  return { publicKind: 'mortal', kindVisibility: visibility, ...(isPublic && { knownTo }) };
}

/** A name that has become a secret alias gives way to the later name, whose slug may be another's. */
function replaceSecretName(record: Named, now: Named): object {
  const key = toLinkKey(record.name);
  const aliases = now.aliases.filter(({ name }) => toLinkKey(name) === key);
  const isOpen = toLinkKey(now.name) === key || aliases.some((alias) => isWithin(record, alias));
  if (aliases.length === 0 || isOpen) return {};
  return {
    name: now.name,
    slug: withIdEnding(slugify(now.name, 'record'), record.id),
    slugsByAudience: null,
    aliases: [...record.aliases, ...aliases],
  };
}
