import { Injectable } from '@nestjs/common';
import { compact, difference, partition } from 'es-toolkit';
import { isExternalName } from '../../domain/text/external-names.js';
import { normalizeReference, isUuid } from '../../domain/text/slugs.js';
import type { Reference } from '../api/fields/reference.js';
import { Problem } from '../api/problems/problem.js';
import type { Scope } from '../auth/scope.js';
import { knownToIn, resolveKnownTo, type SecrecyInput } from '../visibility/known-to.js';
import { ReferenceMap, type ReferenceDetails, type ReferenceKind } from './reference-map.js';
import { ReferencesRepository } from './references.repository.js';

/** Looks up the characters, places and groups that the viewer sees, by id, slug or `ext:` name. */
@Injectable()
export class ReferenceResolver {
  constructor(private readonly references: ReferencesRepository) {}

  async lookUp(
    scope: Scope,
    noun: ReferenceKind,
    idsOrSlugs: Iterable<string | null | undefined>,
  ): Promise<ReferenceMap> {
    const wanted = compact([...new Set(idsOrSlugs)]).map(normalizeReference);
    const [externalNames, others] = partition(wanted, isExternalName);
    const [ids, slugs] = partition(others, isUuid);
    const external = await this.references.findByExternalNames(scope, noun, externalNames);
    const byId = await this.references.findByIds(scope, noun, [...ids, ...external.values()]);
    const foundIds = byId.map(({ id }) => id);
    const merged = difference(ids, foundIds);
    const bySlug = await this.references.findBySlugs(scope, noun, [...slugs, ...merged]);

    const found = new Map<string, Reference>();
    const details = new Map<string, ReferenceDetails>();
    for (const { key, storytellerSlug, born, ...record } of [...byId, ...bySlug]) {
      found.set(record.id, record).set(record.slug, record).set(key, record);
      details.set(record.id, { storytellerSlug, born });
    }
    for (const [name, id] of external) {
      const record = found.get(id);
      if (record) found.set(name, record);
    }
    return new ReferenceMap(noun, found, details);
  }

  /** Finds the record that a path or a filter names, or refuses with `not-found`. */
  async find(scope: Scope, noun: ReferenceKind, idOrSlug: string): Promise<Reference> {
    const reference = (await this.lookUp(scope, noun, [idOrSlug])).get(idOrSlug);
    if (!reference) throw Problem.notFound(noun, idOrSlug);
    return reference;
  }

  /** `ReferenceMap.required`, for a request that names no other record of the kind. */
  async findRequired(
    scope: Scope,
    noun: ReferenceKind,
    idOrSlug: string,
    pointer: string,
  ): Promise<Reference> {
    return (await this.lookUp(scope, noun, [idOrSlug])).required(idOrSlug, pointer);
  }

  /** Like `find`, for a filter that may be left out. */
  async findId(scope: Scope, noun: ReferenceKind, idOrSlug?: string): Promise<string | undefined> {
    return idOrSlug && (await this.find(scope, noun, idOrSlug)).id;
  }

  /** Like `find`, for a filter that names several. */
  async findIds(
    scope: Scope,
    noun: ReferenceKind,
    idsOrSlugs: readonly string[],
  ): Promise<string[]> {
    const found = await this.lookUp(scope, noun, idsOrSlugs);
    return idsOrSlugs.map((idOrSlug) => {
      const reference = found.get(idOrSlug);
      if (!reference) throw Problem.notFound(noun, idOrSlug);
      return reference.id;
    });
  }

  /** Looks up the characters in the `knownTo` of these things, for `toSecrecyView`. */
  lookUpKnownTo(scope: Scope, things: readonly SecrecyInput[]): Promise<ReferenceMap> {
    return this.lookUp(scope, 'character', knownToIn(things));
  }

  /** `resolveKnownTo`, for a request that names no other characters. */
  async findKnownTo(scope: Scope, input: SecrecyInput, at = ''): Promise<string[] | undefined> {
    return resolveKnownTo(scope.viewer, input, await this.lookUpKnownTo(scope, [input]), at);
  }

  /** `ReferenceMap.idToStore`, for a request that names no other places. */
  async findPlaceToStore(
    scope: Scope,
    idOrSlug: string,
    pointer: string,
    storedId: string | null,
  ): Promise<string> {
    const places = await this.lookUp(scope, 'place', [idOrSlug, storedId]);
    return places.idToStore(idOrSlug, pointer, storedId);
  }

  isHolyGround(scope: Scope, placeId: string | null): Promise<boolean> {
    return this.references.isHolyGround(scope, placeId);
  }
}
