import type { MigrationInterface, QueryRunner } from 'typeorm';
import { ACCESS } from './first-release/access.js';
import { CHANGES } from './first-release/changes.js';
import { CHRONICLES } from './first-release/chronicles.js';
import { DUELS } from './first-release/duels.js';
import { LOG } from './first-release/log.js';
import { PAGES } from './first-release/pages.js';
import { RECORDS } from './first-release/records.js';
import { REPORTS } from './first-release/reports.js';
import { SEARCH } from './first-release/search.js';
import { TALLIES } from './first-release/tables.js';
import { TIMELINE } from './first-release/timeline.js';
import { WEBHOOKS } from './first-release/webhooks.js';

// The campaign's id leads every key, and there are no foreign keys: rows come from the log alone.
// JSON is `json`, since `jsonb` would reorder a sheet's keys. What sorts is collated bytewise, so
// that every database gives one order.

const PARTS = [
  LOG,
  TALLIES,
  ACCESS,
  RECORDS,
  TIMELINE,
  CHRONICLES,
  REPORTS,
  DUELS,
  SEARCH,
  CHANGES,
  WEBHOOKS,
  PAGES,
];

export class FirstRelease1798156800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const statements of PARTS) await runner.query(statements);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Nothing comes before the first release: drop the database.'));
  }
}
