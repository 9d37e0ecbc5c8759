import { Injectable } from '@nestjs/common';
import { toDateView } from '../../core/api/fields/date.js';
import type { Reference } from '../../core/api/fields/reference.js';
import type { Scope } from '../../core/auth/scope.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { AcquaintancesRepository } from './acquaintances.repository.js';
import { LineageRepository } from './lineage.repository.js';
import { findShortestPath } from './link-search.js';
import type { PathLink } from './link.js';
import type { Path, PathQuery, PathStep } from './path.dto.js';

@Injectable()
export class PathService {
  constructor(
    private readonly lineage: LineageRepository,
    private readonly acquaintances: AcquaintancesRepository,
    private readonly references: ReferenceResolver,
  ) {}

  async findPath(scope: Scope, query: PathQuery): Promise<Path> {
    const from = await this.references.find(scope, 'character', query.from);
    const to = await this.references.find(scope, 'character', query.to);
    const links = await findShortestPath(from.id, to.id, async (ids) => [
      ...(await this.lineage.findAdjacentLinks(scope, ids)),
      ...(query.relationships ? await this.acquaintances.findRelationships(scope, ids) : []),
      ...(query.meetings ? await this.acquaintances.findMeetings(scope, ids) : []),
    ]);
    const uncertainty = scope.asOf !== null && {
      uncertain: links?.some(({ uncertain }) => uncertain) ?? false,
    };
    if (!links) return { length: null, path: [], ...uncertainty };

    const namedIds = links.map(({ far }) => far);
    const people = await this.references.lookUp(scope, 'character', namedIds);
    const steps = links.flatMap((link) => {
      const character = people.get(link.far);
      return character ? toStep(character, link) : [];
    });
    const path = [{ character: from, tie: null, date: null }, ...steps];
    return { length: links.length, path, ...uncertainty };
  }
}

function toStep(character: Reference, { tie, date, relationship, storyEvent }: PathLink): PathStep {
  return {
    character,
    tie,
    date: toDateView(date),
    relationship,
    storyEvent: storyEvent && { ...storyEvent, date: toDateView(storyEvent.date) },
  };
}
