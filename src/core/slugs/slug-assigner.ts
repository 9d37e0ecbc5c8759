import { Injectable } from '@nestjs/common';
import { sameJson } from '../../domain/json/clone-json.js';
import { VISIBILITIES, type Visibility } from '../../domain/visibility.js';
import { Problem } from '../api/problems/problem.js';
import type { WriteScope } from '../auth/scope.js';
import { nextEntry } from '../event-store/write.js';
import type { SluggedKind } from '../records/record-kind.js';
import { audienceOf } from '../visibility/published-as.js';
import { chooseSlugs, slugsToTry, withRevealEntry } from './choose-slugs.js';
import { keepSlugs, needsSlug, type SlugChange, type TitledRecord } from './slug-change.js';
import { SlugIndex } from './slug-index.js';
import { audiencesOf, slugFor } from './slugs-by-audience.js';
import { SlugsRepository } from './slugs.repository.js';

const AUDIENCE_NAMES: Record<Visibility, string> = {
  public: 'players and guests',
  watchers: 'Watchers',
  storyteller: 'the Storyteller',
};

/** Gives a record the slugs that it has after a request, for any kind of record. */
@Injectable()
export class SlugAssigner {
  constructor(private readonly repository: SlugsRepository) {}

  /** Refuses a stated slug that names another record, as far as the writer can know. */
  async assign<Data extends TitledRecord>(
    tx: WriteScope,
    kind: SluggedKind,
    asked: SlugChange<Data>,
  ): Promise<Data> {
    // A client that sends a whole record back does not ask to show its slug to another audience.
    const read = asked.before && slugFor(audienceOf(tx.viewer), asked.before.record);
    const stated = asked.stated === read ? undefined : asked.stated;
    const change = { ...asked, stated };
    if (stated === undefined && !needsSlug(change)) return keepSlugs(change);
    const index = await this.loadIndex(tx, kind, [change]);
    if (stated !== undefined) assertFree(tx, index, change, stated);
    return withRevealEntry(change, chooseSlugs(change, index), nextEntry(tx));
  }

  /** For records that are hidden or revealed along with another. Gives those whose slugs change. */
  async assignDependents<Data extends TitledRecord>(
    tx: WriteScope,
    kind: SluggedKind,
    changes: readonly SlugChange<Data>[],
  ): Promise<Data[]> {
    const index = await this.loadIndex(tx, kind, changes.filter(needsSlug));
    return changes.flatMap((change) => {
      const data = needsSlug(change)
        ? withRevealEntry(change, chooseSlugs(change, index), nextEntry(tx))
        : keepSlugs(change);
      return sameJson(data, change.record) ? [] : data;
    });
  }

  private async loadIndex(
    tx: WriteScope,
    kind: SluggedKind,
    changes: readonly SlugChange<TitledRecord>[],
  ): Promise<SlugIndex> {
    const index = new SlugIndex(kind.name);
    if (changes.length === 0) return index;
    const bases = changes.flatMap((change) => slugsToTry(change, kind.name));
    for (const held of await this.repository.findHeld(tx, kind, bases)) {
      for (const audience of VISIBILITIES)
        if (held[audience]) index.add(audience, held.slug, held.id);
    }
    return index;
  }
}

function assertFree(
  { viewer }: WriteScope,
  index: SlugIndex,
  { record, visibility }: SlugChange<TitledRecord>,
  slug: string,
): void {
  const taken = audiencesOf(visibility).filter(
    (one) => viewer.seesLevel(one) && !index.isFree(one, slug, record.id),
  );
  const [least] = taken;
  if (!least) return;
  const whose = taken.includes(audienceOf(viewer)) ? '' : ` for ${AUDIENCE_NAMES[least]}`;
  throw Problem.ofField(
    'slug-taken',
    '/slug',
    `Another ${index.noun} has the slug ${slug}${whose}.`,
  );
}
