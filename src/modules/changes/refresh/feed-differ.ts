import { Injectable } from '@nestjs/common';
import sql, { join } from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import { RulesetRegistry } from '../../../core/timeline/ruleset-registry.js';
import { aroundDeeds, PUSHED, tracesOf } from './change-candidates.repository.js';
import type { FeedEntity, Noted } from '../feed.entity.js';
import type { Lens } from '../feeds.repository.js';
import { namedInLog } from './change-candidate-finder.js';
import { FeedRecordReader } from './feed-record-reader.js';
import {
  FOLLOWED_BY,
  recordsOf,
  type Subject,
  SUBJECT_NAMES,
  SUBJECTS,
} from '../feed-subjects.sql.js';
import { Suspects } from './change-candidates.js';

export interface Difference extends Noted {
  /** If not, only its face has changed, and the audience is told nothing. */
  readonly newView: boolean;
  readonly newFace: boolean;
}

/** Finds what an audience reads differently from what their feed last said. The campaign must hold still. */
@Injectable()
export class FeedDiffer {
  constructor(
    private readonly sightings: FeedRecordReader,
    private readonly rulesets: RulesetRegistry,
  ) {}

  async of(scope: Scope, feed: FeedEntity, lens: Lens): Promise<Difference[]> {
    const found = await (feed.lens?.sight === lens.sight
      ? this.since(scope, feed, feed.lens, lens)
      : this.everything(scope, feed));
    return found.sort((a, b) => a.entry - b.entry);
  }

  private async everything(scope: Scope, feed: FeedEntity): Promise<Difference[]> {
    const suspects = new Suspects(scope.db);
    for (const subject of SUBJECT_NAMES) await addEvery(subject, scope, suspects);
    await suspects.addAll(sql`
      SELECT subject, id FROM feed_records
      WHERE campaign_id = ${feed.campaignId} AND feed = ${feed.name} AND fingerprint IS NOT NULL`);

    const found: Difference[] = [];
    for (const [subject, ids] of suspects.batches())
      found.push(...(await this.compare(scope, feed, subject, ids)));
    return found;
  }

  private async since(
    scope: Scope,
    feed: FeedEntity,
    before: Lens,
    lens: Lens,
  ): Promise<Difference[]> {
    const { db, campaign } = scope;
    const { ruleset } = this.rulesets.rulesOf(campaign);
    const setting = { ruleset, secrets: before.secrets || lens.secrets };
    const suspects = new Suspects(db);
    if (before.now !== lens.now && ruleset.derive) await addEvery('character', scope, suspects);
    if (before.secrets !== lens.secrets) {
      await suspects.addAll(sql`
        SELECT 'deed' AS subject, id FROM deeds d
        WHERE campaign_id = ${campaign.id} AND kind <> 'birth' AND ${PUSHED}`);
    }
    await aroundDeeds(scope, setting, await namedInLog(scope, feed.sequence, suspects), suspects);

    const found: Difference[] = [];
    for (const [subject, ids] of suspects.batches()) {
      const differences = await this.compare(scope, feed, subject, ids);
      found.push(...differences);
      const followers = FOLLOWED_BY[subject]?.(campaign.id, ids);
      if (followers) await suspects.addAll(followers);

      const faces = differences.flatMap(({ id, newFace }) => (newFace ? id : []));
      const neighbours = SUBJECTS[subject].shownBy.map((select) => select(campaign.id, faces));
      if (faces.length === 0 || neighbours.length === 0) continue;
      await suspects.addAll(join(neighbours, ' UNION ALL '));
      if (subject !== 'character') continue;
      const theirDeeds = sql`
        SELECT deed_id FROM parts WHERE campaign_id = ${campaign.id} AND character_id = ANY(${faces})`;
      await aroundDeeds(scope, setting, await tracesOf(scope, theirDeeds), suspects);
    }
    return found;
  }

  private async compare(
    scope: Scope,
    feed: FeedEntity,
    subject: Subject,
    ids: readonly string[],
  ): Promise<Difference[]> {
    const said = await scope.db.rows<Noted>(sql`
      SELECT r.* FROM unnest(${ids}::uuid[]) wanted, LATERAL (
        SELECT subject, id, type, slug, entry, fingerprint, face FROM feed_records
        WHERE campaign_id = ${feed.campaignId} AND feed = ${feed.name} AND subject = ${subject} AND id = wanted
        LIMIT 1) r`);
    const before = new Map(said.map((row) => [row.id, row]));
    const after = new Map<string, Noted>(
      said.map((row) => [row.id, { ...row, fingerprint: null, face: null }]),
    );
    for (const seen of await this.sightings.of(scope, subject, ids)) after.set(seen.id, seen);

    return [...after.values()].flatMap((now) => {
      const was = before.get(now.id);
      const newFace = was?.face !== now.face;
      const newView = was?.fingerprint !== now.fingerprint;
      return newFace || newView ? { ...now, newView, newFace } : [];
    });
  }
}

function addEvery(subject: Subject, { campaign }: Scope, suspects: Suspects): Promise<void> {
  return suspects.addAll(
    sql`SELECT ${subject}::text AS subject, id FROM (${recordsOf(subject, campaign.id)}) r`,
  );
}
