import { Injectable } from '@nestjs/common';
import { sumBy } from 'es-toolkit';
import sql from 'sql-template-tag';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { seenAs } from '../../core/visibility/published-as.js';
import type { Scope } from '../../core/auth/scope.js';
import { characterStatus } from '../../modules/characters/character.sql.js';
import { visibleIn } from '../../modules/deeds/deed.sql.js';
import { dateAt } from '../../domain/dates/story-date.js';
import { descend, indexed } from '../../modules/lineage/link-search.js';
import { tieOf, type Reach } from '../../modules/lineage/lineage-options.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import { TextReply } from '../../core/api/http/text-reply.js';
import { Problem } from '../../core/api/problems/problem.js';
import { countFolded, countFoldedUpTo } from './folded-people.sql.js';
import { FORMATS } from './formats.js';
import { linksShown } from './choose-links.js';
import { loneLinks, withLone } from './lone-links.js';
import { linksAmongNearest } from './pictures.repository.js';
import type { PictureQuery } from './picture.dto.js';
import { DEFAULT_PEOPLE_SHOWN, type Person, type Picture } from './picture.js';

export interface PictureOptions extends Reach {
  /** How many people to show besides the root. */
  readonly limit?: number;
  /** Where to stop counting each fold. Only for whole lineages of Quickenings. */
  readonly countUpTo?: number;
}

type Life = Omit<Person, 'depth' | 'more'>;

@Injectable()
export class PicturesService {
  constructor(private readonly references: ReferenceResolver) {}

  async draw(scope: Scope, idOrSlug: string, query: PictureQuery): Promise<TextReply> {
    const { write, mediaType } = FORMATS[query.format ?? 'svg'];
    return new TextReply(write(await this.of(seenAs(scope, query.as), idOrSlug, query)), mediaType);
  }

  async of(scope: Scope, idOrSlug: string, options: PictureOptions = {}): Promise<Picture> {
    const { id } = await this.references.find(scope, 'character', idOrSlug);
    const picture = (await this.ofAll(scope, [id], options)).get(id);
    if (!picture) throw Problem.notFound('character', idOrSlug);
    return picture;
  }

  /** By id, in four queries at most. A root that the viewer may not see gets none. */
  async ofAll(
    scope: Scope,
    roots: readonly string[],
    options: PictureOptions = {},
  ): Promise<Map<string, Picture>> {
    const { depth, countUpTo, limit = DEFAULT_PEOPLE_SHOWN } = options;
    const tie = tieOf(options);
    // One more than is shown tells whether there is anyone to count.
    const nearest = await linksAmongNearest(scope, tie, roots, limit + 1);
    const drafts = roots.map((root) => {
      const links = nearest.get(root) ?? [];
      const reached = descend(root, indexed(links), depth);
      const shown = [{ id: root, depth: 0 }, ...reached.slice(0, limit)];
      return { root, links, shown, ids: shown.map(({ id }) => id), folded: reached.length > limit };
    });
    const large = drafts.filter(({ folded }) => folded).map(({ ids }) => ids);
    const counts = await (countUpTo === undefined
      ? countFolded(scope, tie, large, depth)
      : countFoldedUpTo(scope, tie, large, countUpTo));
    const lone = await loneLinks(scope, tie, large, counts);
    const unfolded = [...lone.values()].flat().map(({ far }) => far);
    const lives = await livesOf(scope, new Set([...drafts.flatMap(({ ids }) => ids), ...unfolded]));
    const asOf = scope.asOf === null ? null : dateAt(scope.asOf);

    const pictures = new Map<string, Picture>();
    for (const { root, links, shown } of drafts) {
      const ownLone = lone.get(root) ?? [];
      const placed = withLone(shown, counts.get(root) ?? [], ownLone);
      const [first, ...rest] = placed.flatMap((place) => {
        const life = lives.get(place.id);
        return life ? { ...life, ...place } : [];
      });
      if (first?.id !== root) continue;
      const people = [first, ...rest] as const;
      const total = rest.length + sumBy(people, ({ more }) => more);
      pictures.set(root, {
        tie,
        asOf,
        people,
        total,
        countUpTo,
        ...linksShown(people, indexed([...links, ...ownLone]), depth),
      });
    }
    return pictures;
  }
}

async function livesOf(scope: Scope, ids: ReadonlySet<string>): Promise<Map<string, Life>> {
  const status = characterStatus(scope);
  const lives = await scope.db.rows<Life>(sql`
    SELECT c.id, c.slug, c.name, c.born, ${status} AS status,
      (SELECT date FROM deeds WHERE campaign_id = l.campaign_id AND id = l.death_id
        AND ${status} NOT IN ('alive', 'unborn')) AS died
    FROM (SELECT ${scope.campaign.id}::uuid AS campaign_id, unnest(${[...ids]}::uuid[]) AS id) shown,
      ${rowByKey('characters', 'shown.id')} c, ${rowByKey('lives', 'c.id')} l
    WHERE ${visibleIn(scope)}`);
  return new Map(lives.map((life) => [life.id, life]));
}
