import { nextNumberedSlug } from '../../../core/references/free-slug.js';
import type { ReferenceKind } from '../../../core/references/reference-map.js';
import {
  audiencesOf,
  slugFor,
  slugsFor,
  type SluggedRecord,
} from '../../../core/slugs/slugs-by-audience.js';
import { externalNamesOf, type WithExternalIds } from '../../../domain/text/external-names.js';
import { normalizeReference, slugify } from '../../../domain/text/slugs.js';
import type { ItemChange } from './item-change.js';

const MOST_LISTED = 10;
/** A comma is not here: it alone makes no list, as in "Robert, Earl of Leicester". */
export const NAME_SEPARATOR = /[;|]| & | and /i;

export type NamedRecord = SluggedRecord & WithExternalIds & { readonly name: string };

/** Word processors curl quotes and lengthen dashes unasked, so those make no other name. */
export function nameKey(name: string): string {
  return normalizeReference(name)
    .replace(/ {2,}/g, ' ')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\u2010-\u2014]/g, '-');
}

export function allNames({ name, aliases = [] }: NamedRecord): string[] {
  return [name, ...aliases.map((alias) => alias.name)];
}

/** A draft's characters, places or groups, indexed by id, slug, external id, name and alias. */
export class NameIndex<Record extends NamedRecord> {
  readonly slugs: SlugAllocator;
  /** The new and changed records, in the order of their first change. */
  readonly changed = new Map<string, Record>();
  private readonly byIdOrSlug = new Map<string, string>();
  private readonly byLesserSlug = new Map<string, Record>();
  private readonly byExternalName = new Map<string, Set<string>>();
  private readonly byMergedExternalName = new Map<string, Set<string>>();
  /** A renamed record stays listed under its old name, so `findByName` checks every hit. */
  private readonly byName = new Map<string, Set<string>>();

  constructor(
    readonly noun: ReferenceKind,
    readonly stored: ReadonlyMap<string, Record>,
  ) {
    for (const record of stored.values()) {
      for (const { id } of [record, ...(record.mergedFrom ?? [])])
        this.byIdOrSlug.set(id, record.id);
      for (const slug of slugsFor('storyteller', record)) this.byIdOrSlug.set(slug, record.id);
      for (const audience of audiencesOf(record.visibility)) {
        const slug = slugFor(audience, record);
        if (slug !== record.slug) this.byLesserSlug.set(slug, record);
      }
      for (const name of allNames(record)) this.idsNamed(name).add(record.id);
      for (const name of externalNamesOf(record)) idsIn(this.byExternalName, name).add(record.id);
      for (const name of (record.mergedFrom ?? []).flatMap(externalNamesOf))
        idsIn(this.byMergedExternalName, name).add(record.id);
    }
    this.slugs = new SlugAllocator(noun, this.byIdOrSlug.keys());
  }

  get(id: string): Record | undefined {
    return this.changed.get(id) ?? this.stored.get(id);
  }

  /** Names a record for a message. An id that no record has stands for itself. */
  readonly nameOf = (id: string): string => this.get(id)?.name ?? id;

  /** Also finds a record by a former slug, or by the id of a record that was merged into it. */
  findByIdOrSlug(reference: string): Record | undefined {
    return this.get(this.byIdOrSlug.get(reference) ?? '');
  }

  /** Finds the stored record that has this slug for a lesser role, but not for the Storyteller. */
  findByLesserSlug(slug: string): Record | undefined {
    return this.byLesserSlug.get(slug);
  }

  /** Finds the records with this name or alias, up to as many as an error message lists. */
  private findByName(name: string): Record[] {
    const key = nameKey(name);
    const found: Record[] = [];
    for (const id of this.byName.get(key) ?? []) {
      const record = this.get(id);
      if (!record || !allNames(record).map(nameKey).includes(key)) continue;
      if (found.push(record) === MOST_LISTED) break;
    }
    return found;
  }

  /**
   * Finds the records that a cell may mean. Of two Kanes one has the slug `kane`, so a slug picks
   * one of several namesakes only if it is typed exactly as stored.
   */
  findMatches(text: string): Record[] {
    const exact = this.findByIdOrSlug(text);
    if (exact) return [exact];
    const external = this.byExternalName.get(text) ?? this.byMergedExternalName.get(text);
    if (external) return [...external].slice(0, MOST_LISTED).flatMap((id) => this.get(id) ?? []);
    const byName = this.findByName(text);
    const bySlug = this.findByIdOrSlug(normalizeReference(text));
    return bySlug && byName.length < 2 ? [bySlug] : byName;
  }

  /** Fails the item unless the text means exactly one record. */
  findOne(change: ItemChange, field: string, text: string): Record | undefined {
    const matches = this.findMatches(text);
    if (matches.length > 1) return this.failAsAmbiguous(change, field, text, matches);
    return matches[0] ?? this.failAsUnknown(change, field, text);
  }

  /** Whether the text reads as a list that names known records. */
  listsKnown(text: string): boolean {
    const isKnown = (name: string): boolean => this.findMatches(name.trim()).length > 0;
    const [parts, byCommas] = [text.split(NAME_SEPARATOR), text.split(',')];
    return (
      (parts.length > 1 && parts.some(isKnown)) || (byCommas.length > 1 && byCommas.every(isKnown))
    );
  }

  put(change: ItemChange, record: Record): void {
    change.set(this.changed, record.id, record);
    change.set(this.byIdOrSlug, record.slug, record.id);
    for (const name of allNames(record)) {
      const ids = this.idsNamed(name);
      if (ids.has(record.id)) continue;
      ids.add(record.id);
      change.onUndo(() => ids.delete(record.id));
    }
  }

  failAsAmbiguous(change: ItemChange, field: string, text: string, matches: Record[]): undefined {
    const shown = matches.slice(0, MOST_LISTED);
    const listed = shown.map(({ name, slug }) => `${name} (${slug})`).join(', ');
    const detail = `"${text}" fits more than one ${this.noun}: ${listed}. Give the slug.`;
    return change.fail(field, 'ambiguous-name', detail);
  }

  failAsUnknown(change: ItemChange, field: string, text: string): undefined {
    return change.fail(field, 'unknown-reference', `There is no ${this.noun} "${text}".`);
  }

  private idsNamed(name: string): Set<string> {
    return idsIn(this.byName, nameKey(name));
  }
}

function idsIn(index: Map<string, Set<string>>, key: string): Set<string> {
  const ids = index.get(key) ?? new Set();
  index.set(key, ids);
  return ids;
}

/** Allocates the Storyteller's slugs for a draft, and frees the slugs of undone items. */
export class SlugAllocator {
  private readonly taken: Set<string>;
  /** The last number appended to each slug, so that many namesakes need no repeated search. */
  private readonly numbers = new Map<string, number>();

  constructor(
    private readonly noun: string,
    taken: Iterable<string>,
  ) {
    this.taken = new Set(taken);
  }

  /** Keeps a slug free for the item that states it, wherever in the file that item is. */
  reserve(slug: string): void {
    this.taken.add(slug);
  }

  allocate(change: ItemChange, name: string): string {
    let slug = slugify(name, this.noun);
    if (this.taken.has(slug)) {
      const next = nextNumberedSlug(slug, this.taken, this.numbers.get(slug));
      change.set(this.numbers, slug, next.number);
      slug = next.slug;
    }
    this.taken.add(slug);
    change.onUndo(() => this.taken.delete(slug));
    return slug;
  }
}
