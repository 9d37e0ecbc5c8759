import { Injectable } from '@nestjs/common';
import { sumBy } from 'es-toolkit';
import { TextReply } from '../../core/api/http/text-reply.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { VisibleOrderLoader } from '../../core/visibility/order/visible-order-loader.js';
import { SubstituteHeirLoader } from '../../core/visibility/substitute-heirs/substitute-heir-loader.js';
import { dateAt } from '../../domain/dates/story-date.js';
import { findReachable, groupByNear } from '../../modules/lineage/link-search.js';
import { isTeaching, type Link, toTie } from '../../modules/lineage/link.js';
import { DEFAULT_PEOPLE_SHOWN, FORMATS, type PictureQuery } from './picture.dto.js';
import type { Person, Picture, PictureLink, PictureOptions } from './picture.js';
import { PicturesRepository } from './pictures.repository.js';

/** Limits links beyond the first to each person: more would be unreadable, and slow to lay out. */
const MAX_CROSS_LINKS = 30;

@Injectable()
export class PicturesService {
  constructor(
    private readonly repository: PicturesRepository,
    private readonly orders: VisibleOrderLoader,
    private readonly heirs: SubstituteHeirLoader,
    private readonly references: ReferenceResolver,
  ) {}

  async draw(scope: Scope, idOrSlug: string, query: PictureQuery): Promise<TextReply> {
    const { write, mediaType } = FORMATS[query.format ?? 'svg'];
    const picture = await this.find(scope, idOrSlug, query);
    return new TextReply(write(picture), mediaType);
  }

  async find(scope: Scope, idOrSlug: string, options: PictureOptions = {}): Promise<Picture> {
    const { id } = await this.references.find(scope, 'character', idOrSlug);
    const picture = (await this.findAll(scope, [id], options)).get(id);
    if (!picture) throw Problem.notFound('character', idOrSlug);
    return picture;
  }

  /** The picture of each root that the viewer sees, by id, in at most four queries. */
  async findAll(
    unordered: Scope,
    roots: readonly string[],
    options: PictureOptions = {},
  ): Promise<Map<string, Picture>> {
    const scope = await this.heirs.addTo(await this.orders.withOrder(unordered));
    const { depth, countUpTo, limit = DEFAULT_PEOPLE_SHOWN } = options;
    const tie = toTie(options);
    // Loading one person more than the limit tells whether anyone is folded.
    const nearest = await this.repository.findLinksAmongNearest(scope, tie, roots, limit + 1);
    const drafts = roots.map((root) => {
      const links = nearest.get(root) ?? [];
      const reached = findReachable(root, groupByNear(links), depth);
      const shown = [{ id: root, depth: 0 }, ...reached.slice(0, limit)];
      return { root, links, shown, ids: shown.map(({ id }) => id), folded: reached.length > limit };
    });
    const folded = drafts.filter((draft) => draft.folded).map(({ ids }) => ids);
    const counts = await this.repository.countFolded(scope, tie, folded, options);
    // A "1 more" box is as large as that person's own, so the person is shown instead. Teaching is
    // the exception, since there one more person can bring links to all the others.
    const singles = (isTeaching(tie) ? [] : drafts).flatMap(({ root, ids }) => {
      const nears = ids.filter((_id, index) => counts.get(root)?.[index] === 1);
      return nears.length > 0 ? { shown: ids, nears } : [];
    });
    const singleLinks = await this.repository.findOutgoingLinks(scope, tie, singles);
    const singleIds = [...singleLinks.values()].flat().map(({ far }) => far);
    const allIds = new Set([...drafts.flatMap(({ ids }) => ids), ...singleIds]);
    const rows = await this.repository.findPeople(scope, allIds);
    const asOf = scope.asOf === null ? null : dateAt(scope.asOf);

    const pictures = new Map<string, Picture>();
    for (const { root, links, shown } of drafts) {
      const extraLinks = singleLinks.get(root) ?? [];
      const nodes = unfoldSingles(shown, counts.get(root) ?? [], extraLinks);
      const [first, ...rest] = nodes.flatMap((node) => {
        const row = rows.get(node.id);
        return row ? { ...row, ...node } : [];
      });
      if (first?.id !== root) continue;
      const people = [first, ...rest] as const;
      const total = rest.length + sumBy(people, ({ foldedCount }) => foldedCount);
      const chosen = chooseLinks(people, groupByNear([...links, ...extraLinks]), depth);
      pictures.set(root, { tie, asOf, people, total, countUpTo, ...chosen });
    }
    return pictures;
  }
}

/** Gives each person shown their count, and appends the people who replace a count of one. */
function unfoldSingles(
  shown: readonly Pick<Person, 'id' | 'depth'>[],
  counts: readonly number[],
  singleLinks: readonly Link[],
): Pick<Person, 'id' | 'depth' | 'foldedCount'>[] {
  const singles = new Map(singleLinks.map(({ near, far }) => [near, far]));
  const counted = shown.map((person, index) => ({
    ...person,
    foldedCount: singles.has(person.id) ? 0 : (counts[index] ?? 0),
  }));
  const unfolded = shown.flatMap(({ id, depth }) => {
    const far = singles.get(id);
    return far ? { id: far, depth: depth + 1, foldedCount: 0 } : [];
  });
  return [...counted, ...unfolded];
}

/** Chooses the links to draw. Of several links between the same two people, only the earliest. */
function chooseLinks(
  people: readonly Person[],
  byNear: ReadonlyMap<string, readonly Link[]>,
  maxDepth = Infinity,
): Pick<Picture, 'links' | 'omittedLinks'> {
  const indexes = new Map(people.map(({ id }, index) => [id, index]));
  const all = people.flatMap(({ id, depth }, near) => {
    const byFar = new Map<number, PictureLink>();
    for (const link of depth < maxDepth ? (byNear.get(id) ?? []) : []) {
      const far = indexes.get(link.far);
      if (far !== undefined && !byFar.has(far)) byFar.set(far, { near, far, date: link.date });
    }
    return [...byFar.values()];
  });

  const reached = new Set([0]);
  const links: PictureLink[] = [];
  let crossLinks = 0;
  for (const link of all) {
    if (!reached.has(link.far) || crossLinks++ < MAX_CROSS_LINKS) links.push(link);
    reached.add(link.far);
  }
  return { links, omittedLinks: all.length - links.length };
}
