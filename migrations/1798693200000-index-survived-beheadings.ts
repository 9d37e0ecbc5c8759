import { OneWayMigration } from './one-way-migration.js';

const STATEMENTS = `
CREATE INDEX parts_survived ON parts (campaign_id, character_id) WHERE role = 'victim' AND death IS NULL;
`;

/** Indexes the victims who survived a beheading, whom a viewer may take for dead. */
export class IndexSurvivedBeheadings1798693200000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
