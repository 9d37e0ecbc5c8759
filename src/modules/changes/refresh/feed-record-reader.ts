import { Injectable } from '@nestjs/common';
import { hash } from 'node:crypto';
import sql from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import { CampaignsService } from '../../campaigns/campaigns.service.js';
import { CharactersService } from '../../characters/characters.service.js';
import { ChroniclesService } from '../../chronicles/chronicles.service.js';
import { EntriesService } from '../../chronicles/entries/entries.service.js';
import { DeedReader } from '../../deeds/deed-reader.js';
import { DuelsService } from '../../duels/duels.service.js';
import { PlacesService } from '../../places/places.service.js';
import { ReportsService } from '../../reports/reports.service.js';
import type { FeedRecord } from '../feed.entity.js';
import type { RecordType, Subject } from '../feed-subjects.js';
import { ChangeCandidatesRepository } from './change-candidates.repository.js';

interface Sighting {
  readonly type: RecordType;
  readonly view: { readonly id: string; readonly slug?: string };
  /** What other records show of it, or go by, beyond whether it is seen at all. */
  readonly face?: unknown;
}

type Read = (scope: Scope, ids: readonly string[]) => Promise<Sighting[]>;

/** Reads records just as their own routes do, so that a feed has no rules of its own about secrets. */
@Injectable()
export class FeedRecordReader {
  private readonly readers: Record<Subject, Read>;

  constructor(
    private readonly repository: ChangeCandidatesRepository,
    campaigns: CampaignsService,
    places: PlacesService,
    characters: CharactersService,
    deeds: DeedReader,
    chronicles: ChroniclesService,
    entries: EntriesService,
    reports: ReportsService,
    duels: DuelsService,
  ) {
    this.readers = {
      campaign: (scope) => Promise.resolve([{ type: 'campaign', view: campaigns.find(scope) }]),
      place: through(places, 'place', ({ slug, name }) => [slug, name]),
      character: async (scope, ids): Promise<Sighting[]> => {
        const disguised = await disguisedAmong(scope, ids);
        const read = through(characters, 'character', ({ id, slug, name }) => [
          slug,
          name,
          disguised.has(id),
        ]);
        return read(scope, ids);
      },
      deed: async (scope, ids): Promise<Sighting[]> => {
        const views = await deeds.views(scope, await deeds.records(scope, sql`d.id = ANY(${ids})`));
        return views.map((view) => ({ type: view.kind, view }));
      },
      chronicle: through(chronicles, 'chronicle', ({ slug, title, subject }) => [
        slug,
        title,
        subject,
      ]),
      entry: through(entries, 'entry'),
      report: through(reports, 'report'),
      duel: through(duels, 'duel'),
    };
  }

  /** Those of these records that the viewer sees. */
  async read(scope: Scope, subject: Subject, ids: string[]): Promise<FeedRecord[]> {
    const seen = await this.readers[subject](scope, ids);
    if (seen.length === 0) return [];
    const entries = await this.repository.findEntries(scope, subject, ids);
    return seen.map(({ type, view, face }) => ({
      subject,
      id: view.id,
      type,
      slug: view.slug ?? null,
      entry: entries.get(view.id) ?? 0,
      fingerprint: fingerprintOf(view),
      face: face === undefined ? '' : fingerprintOf(face),
    }));
  }
}

function through<View extends Sighting['view']>(
  reader: { findByIds(scope: Scope, ids: readonly string[]): Promise<View[]> },
  type: RecordType,
  faceOf?: (view: View) => unknown,
): Read {
  return async (scope, ids) =>
    (await reader.findByIds(scope, ids)).map((view) => ({ type, view, face: faceOf?.(view) }));
}

async function disguisedAmong(
  { db, campaign, viewer }: Scope,
  ids: readonly string[],
): Promise<Set<string>> {
  const rows = await db.rows<{ id: string }>(sql`
    SELECT id FROM characters c
    WHERE campaign_id = ${campaign.id} AND id = ANY(${ids}) AND ${viewer.isDisguised('c')}`);
  return new Set(rows.map(({ id }) => id));
}

function fingerprintOf(value: unknown): string {
  return hash('sha256', JSON.stringify(value), 'base64url').slice(0, 22);
}
