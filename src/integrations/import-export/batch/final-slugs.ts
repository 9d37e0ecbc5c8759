import { isDeepStrictEqual } from 'node:util';
import { partition, sortBy } from 'es-toolkit';
import { chooseSlugs, withRevealEntry } from '../../../core/slugs/choose-slugs.js';
import {
  keepSlugs,
  nameOf,
  needsSlug,
  toSlugChange,
  type SlugChange,
  type TitledRecord,
} from '../../../core/slugs/slug-change.js';
import { SlugIndex } from '../../../core/slugs/slug-index.js';
import { audiencesOf, slugsFor } from '../../../core/slugs/slugs-by-audience.js';
import { slugify, slugNumber } from '../../../domain/text/slugs.js';
import { mapYielding, yieldToEventLoop } from '../../../domain/timeline/yield-to-event-loop.js';
import { mostSecret } from '../../../domain/visibility.js';
import { opensDisguise } from '../../../modules/characters/character-rules.js';
import type { CharacterRecord } from '../../../modules/characters/character.record.js';
import { withSubject, type ChronicleRecord } from '../../../modules/chronicles/chronicle.record.js';
import type { GroupRecord } from '../../../modules/groups/group.record.js';
import type { PlaceRecord } from '../../../modules/places/place.record.js';
import type { ImportDraft } from './import-draft.js';
import type { NamedRecord, NameIndex } from './name-index.js';

/** The records that an import stores, by id. */
export interface RecordsToStore {
  readonly characters: ReadonlyMap<string, CharacterRecord>;
  readonly places: ReadonlyMap<string, PlaceRecord>;
  readonly groups: ReadonlyMap<string, GroupRecord>;
  readonly chronicles: ReadonlyMap<string, ChronicleRecord>;
}

/**
 * A draft has only the Storyteller's slugs, since who sees a record is not known until the last
 * item. This chooses the slugs of every audience for the records that the import makes or reveals.
 * `entry` is the sequence number of the import's first event.
 */
export async function withFinalSlugs(draft: ImportDraft, entry: number): Promise<RecordsToStore> {
  return {
    characters: keepDisguises(await finishNamed(draft.characters, entry), draft),
    places: await finishNamed(draft.places, entry),
    groups: await finishNamed(draft.groups, entry),
    chronicles: await finishChronicles(draft, entry),
  };
}

/** The `knownTo` that a revealed character had while hidden must not open their disguise. */
function keepDisguises(
  characters: Map<string, CharacterRecord>,
  draft: ImportDraft,
): Map<string, CharacterRecord> {
  for (const [id, record] of characters) {
    const before = draft.characters.stored.get(id);
    if (!before || !isDeepStrictEqual(before.knownTo, record.knownTo)) continue;
    if (opensDisguise(before, record)) characters.set(id, { ...record, knownTo: [] });
  }
  return characters;
}

function finishNamed<Data extends NamedRecord>(
  index: NameIndex<Data>,
  entry: number,
): Promise<Map<string, Data>> {
  const { noun, stored, changed } = index;
  const records = [...new Map([...stored, ...changed]).values()];
  return finish(
    noun,
    changed,
    records.map((record) => {
      // A slug that the draft gave to a stored record counts as one that the record had.
      const { slug, slugsByAudience } = record;
      const before = stored.get(record.id);
      return toSlugChange(record, before && { ...before, slug, slugsByAudience });
    }),
    entry,
  );
}

function finishChronicles(
  draft: ImportDraft,
  entry: number,
): Promise<Map<string, ChronicleRecord>> {
  const { characters, chronicles, snapshot } = draft;
  const stored = new Map(snapshot.chronicles.map((record) => [record.id, record]));
  const changed = new Map([...chronicles.changed.values()].map((record) => [record.id, record]));
  const changes = [...new Map([...stored, ...changed]).values()].map((record) => {
    const before = stored.get(record.id);
    const formerSubject = before && characters.stored.get(before.subjectId);
    return {
      ...withSubject(record, characters.get(record.subjectId)?.visibility ?? 'storyteller'),
      before: before && withSubject(before, formerSubject?.visibility ?? 'storyteller'),
    };
  });
  return finish('chronicle', changed, changes, entry);
}

/** `changes` has every record of the kind. Gives `changed`, plus any other whose slugs change. */
async function finish<Data extends TitledRecord>(
  noun: string,
  changed: ReadonlyMap<string, Data>,
  changes: readonly SlugChange<Data>[],
  entry: number,
): Promise<Map<string, Data>> {
  const toStore = new Map(changed);
  const touched = changes.filter(
    ({ record, visibility, before }) => changed.has(record.id) || visibility !== before?.visibility,
  );
  const [unslugged, slugged] = partition(touched, needsSlug);
  for (const kept of await mapYielding(slugged, keepSlugs)) toStore.set(kept.id, kept);
  const pending = await mapYielding(unslugged, (change) => {
    const base = slugify(nameOf(change.record), noun);
    return { change, base, number: slugNumber(change.record.slug, base) ?? 0 };
  });
  if (pending.length === 0) return toStore;

  const index = await indexKeptSlugs(noun, changes);
  // `kane` chooses before `kane-2`, in whatever order the file has them.
  for (const { change, base } of sortBy(pending, ['number'])) {
    const chosen = chooseSlugs(change.before ? change : asReveal(change, base, index), index);
    toStore.set(chosen.id, withRevealEntry(change, chosen, entry));
    await yieldToEventLoop();
  }
  return toStore;
}

async function indexKeptSlugs(
  noun: string,
  changes: readonly SlugChange<TitledRecord>[],
): Promise<SlugIndex> {
  const index = new SlugIndex(noun);
  for (const { record, visibility, before } of changes) {
    for (const audience of audiencesOf(mostSecret(visibility, before?.visibility ?? 'storyteller')))
      for (const slug of slugsFor(audience, record)) index.add(audience, slug, record.id);
    await yieldToEventLoop();
  }
  return index;
}

/**
 * Treats a new record as one that the Storyteller already knew by the draft's slug. Others get that
 * slug too, unless it is a number after the name that counts a namesake whom they do not see. The
 * Storyteller's own export states such slugs.
 */
function asReveal<Data extends TitledRecord>(
  change: SlugChange<Data>,
  base: string,
  index: SlugIndex,
): SlugChange<Data> {
  const { record, visibility } = change;
  const { id, slug } = record;
  const isObeyed = (): boolean => {
    const first = index.firstFree(visibility, base, id);
    return (
      first !== slug && index.isFree('storyteller', first, id) && index.isFree(visibility, slug, id)
    );
  };
  const stated = slugNumber(slug, base) === undefined || isObeyed() ? slug : undefined;
  return { ...change, before: { record, visibility: 'storyteller' }, stated };
}
