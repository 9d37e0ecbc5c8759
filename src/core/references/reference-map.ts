import type { StoryDate } from '../../domain/dates/story-date.js';
import { normalizeReference } from '../../domain/text/slugs.js';
import type { Reference } from '../api/fields/reference.js';
import { Problem } from '../api/problems/problem.js';

/** The kinds of record that a request can name in a field. */
export type ReferenceKind = 'character' | 'place' | 'group';

/** What a look-up reads of a record besides its reference. */
export interface ReferenceDetails {
  readonly storytellerSlug: string;
  /** Null for all but a character whose birth has a date. */
  readonly born: StoryDate | null;
}

/** The references that one look-up found, by id and by slug. Hidden records are absent. */
export class ReferenceMap {
  constructor(
    private readonly noun: ReferenceKind,
    private readonly references: ReadonlyMap<string, Reference>,
    private readonly details: ReadonlyMap<string, ReferenceDetails>,
  ) {}

  get(idOrSlug: string | null | undefined): Reference | null {
    return (idOrSlug && this.references.get(normalizeReference(idOrSlug))) || null;
  }

  /** The Storyteller's slug for a record that was found. It names dice, whoever writes. */
  diceSlug({ id, slug }: Reference): string {
    return this.details.get(id)?.storytellerSlug ?? slug;
  }

  birthOf({ id }: Reference): StoryDate | null {
    return this.details.get(id)?.born ?? null;
  }

  /** Keeps the order, and leaves out what was not found. */
  all(idsOrSlugs: readonly string[]): Reference[] {
    return idsOrSlugs.flatMap((idOrSlug) => this.get(idOrSlug) ?? []);
  }

  /**
   * The id to store for a request's field. A stored id that leads to the same record stays, since
   * it may be a merged record's, and keep the reference as secret as that record was.
   */
  idToStore(idOrSlug: string, pointer: string, storedId: string | null): string {
    const { id } = this.required(idOrSlug, pointer);
    return storedId && this.get(storedId)?.id === id ? storedId : id;
  }

  /** Refuses the request's field at `pointer` if the record was not found. */
  required(idOrSlug: string, pointer: string): Reference {
    const reference = this.get(idOrSlug);
    if (reference) return reference;
    const detail = `There is no ${this.noun} with the id or slug "${idOrSlug}".`;
    throw Problem.ofField('unknown-reference', pointer, detail);
  }
}
