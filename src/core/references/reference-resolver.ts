import { Injectable } from '@nestjs/common';
import { compact, partition } from 'es-toolkit';
import { normalizeReference, isUuid } from '../../domain/text/slugs.js';
import type { Reference } from '../api/fields/reference.js';
import { Problem } from '../api/problems/problem.js';
import type { Scope } from '../auth/scope.js';
import { ReferenceMap, type ReferenceKind } from './reference-map.js';
import { ReferencesRepository } from './references.repository.js';

/** Looks up the characters and places that the viewer sees, by id or slug. */
@Injectable()
export class ReferenceResolver {
  constructor(private readonly references: ReferencesRepository) {}

  async lookUp(
    scope: Scope,
    noun: ReferenceKind,
    idsOrSlugs: Iterable<string | null | undefined>,
  ): Promise<ReferenceMap> {
    const wanted = compact([...new Set(idsOrSlugs)]).map(normalizeReference);
    const [ids, slugs] = partition(wanted, isUuid);
    const rows = [
      ...(await this.references.findBy(scope, noun, 'id', ids)),
      ...(await this.references.findBy(scope, noun, 'slug', slugs)),
    ];
    const found = new Map<string, Reference>();
    for (const row of rows) found.set(row.id, row).set(row.slug, row);

    const missing = noun === 'character' ? wanted.filter((key) => !found.has(key)) : [];
    for (const { term, ...character } of await this.references.findMerged(scope, missing)) {
      found.set(term, character).set(character.id, character);
    }
    return new ReferenceMap(noun, found);
  }

  /** Finds the record that a path or a filter names, or refuses with `not-found`. */
  async find(scope: Scope, noun: ReferenceKind, idOrSlug: string): Promise<Reference> {
    const reference = (await this.lookUp(scope, noun, [idOrSlug])).get(idOrSlug);
    if (!reference) throw Problem.notFound(noun, idOrSlug);
    return reference;
  }

  /** Like `find`, for a filter that may be left out. */
  async findId(scope: Scope, noun: ReferenceKind, idOrSlug?: string): Promise<string | undefined> {
    return idOrSlug && (await this.find(scope, noun, idOrSlug)).id;
  }

  isHolyGround(scope: Scope, placeId: string | null): Promise<boolean> {
    return this.references.isHolyGround(scope, placeId);
  }
}
