import type { Link } from '../../modules/lineage/links.sql.js';
import type { Person, Picture, PictureLink } from './picture.js';

/** Links beyond the one that leads to each person. More would be a tangle, and slow to lay out. */
const MAX_CROSS_LINKS = 30;

/** Of several spells with one teacher, the earliest stands for all. */
export function linksShown(
  people: readonly Person[],
  byNear: ReadonlyMap<string, readonly Link[]>,
  maxDepth = Infinity,
): Pick<Picture, 'links' | 'moreLinks'> {
  const places = new Map(people.map(({ id }, index) => [id, index]));
  const all = people.flatMap(({ id, depth }, near) => {
    const own = new Map<number, PictureLink>();
    for (const link of depth < maxDepth ? (byNear.get(id) ?? []) : []) {
      const far = places.get(link.far);
      if (far !== undefined && !own.has(far)) own.set(far, { near, far, date: link.date });
    }
    return [...own.values()];
  });

  const reached = new Set([0]);
  const links: PictureLink[] = [];
  let crossLinks = 0;
  for (const link of all) {
    if (!reached.has(link.far) || crossLinks++ < MAX_CROSS_LINKS) links.push(link);
    reached.add(link.far);
  }
  return { links, moreLinks: all.length - links.length };
}
