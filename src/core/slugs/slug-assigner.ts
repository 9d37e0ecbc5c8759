import { Injectable } from '@nestjs/common';
import { VISIBILITIES, type Visibility } from '../../domain/visibility.js';
import { Problem } from '../api/problems/problem.js';
import type { WriteScope } from '../auth/scope.js';
import type { SluggedKind } from '../records/record-kind.js';
import { audienceOf } from '../visibility/published-as.js';
import {
  chooseSlugs,
  needsSlug,
  slugsToTry,
  type SlugChange,
  type TitledRecord,
} from './choose-slugs.js';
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
    change: SlugChange<Data>,
  ): Promise<Data> {
    const { record, before, stated } = change;
    if (before && !needsSlug(change)) {
      // A writer who sends back the slug that they read must not change another audience's.
      const { slug, slugsByAudience } = before.record;
      if (stated === undefined || stated === slugFor(audienceOf(tx.viewer), before.record))
        return { ...record, slug, slugsByAudience };
    }
    const index = await this.loadIndex(tx, kind, [change]);
    if (stated !== undefined) assertFree(tx, index, change, stated);
    return chooseSlugs(change, index);
  }

  /** Gives those of the records that need a new slug because another record is about to be revealed. */
  async assignRevealed<Data extends TitledRecord>(
    tx: WriteScope,
    kind: SluggedKind,
    changes: readonly SlugChange<Data>[],
  ): Promise<Data[]> {
    const revealed = changes.filter(needsSlug);
    if (revealed.length === 0) return [];
    const index = await this.loadIndex(tx, kind, revealed);
    return revealed.map((change) => chooseSlugs(change, index));
  }

  private async loadIndex(
    tx: WriteScope,
    kind: SluggedKind,
    changes: readonly SlugChange<TitledRecord>[],
  ): Promise<SlugIndex> {
    const bases = changes
      .map((change) => slugsToTry(change, kind.name))
      .flatMap(({ base, known }) => [base, ...known]);
    const index = new SlugIndex(kind.name);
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
    (one) => viewer.sees(one) && !index.isFree(one, slug, record.id),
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
