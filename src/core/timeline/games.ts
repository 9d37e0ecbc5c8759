import sql from 'sql-template-tag';
import type { Db } from '../../platform/database/db.js';
import { gameOf } from '../../domain/rules/judge.js';
import { Refusal } from '../../domain/rules/refusal.js';
import type { Ruleset } from '../../domain/rules/ruleset.js';
import type { EditResult, TimelineEdit } from '../../domain/timeline/timeline-edit.js';

/** Who plays in which Game, for a ruleset that has several. The dead keep their places. */
export class Games {
  constructor(
    private readonly db: Db,
    private readonly campaign: string,
    private readonly ruleset: Ruleset,
  ) {}

  /** A Game that nobody is in yet. */
  async next(): Promise<number> {
    return (
      1 +
      (await this.db.count(sql`SELECT max(game) FROM lives WHERE campaign_id = ${this.campaign}`))
    );
  }

  async newestWithRoom(): Promise<number> {
    const { games } = this.ruleset;
    if (!games) return 1;
    const next = await this.next();
    if (next > 1 && (await this.membersOf(next - 1)) < games.capacity) return next - 1;
    // Only when the newest has just filled up are the others counted.
    const older = await this.db.count(sql`
      SELECT game FROM lives WHERE campaign_id = ${this.campaign} AND game IS NOT NULL
      GROUP BY game HAVING count(*) < ${games.capacity} ORDER BY game DESC LIMIT 1`);
    return older || next;
  }

  /** Call it once the write is stored. */
  async assertNoneOverfull(revision: TimelineEdit, revised: EditResult): Promise<void> {
    if (!this.ruleset.games) return;
    for (const [game, pointer] of joinedIn(this.ruleset, revision, revised)) {
      assertRoom(this.ruleset, game, await this.membersOf(game), pointer);
    }
  }

  async playersOf(game: number): Promise<string[]> {
    const rows = await this.db.rows<{ characterId: string }>(
      sql`SELECT character_id FROM lives WHERE campaign_id = ${this.campaign} AND game = ${game}`,
    );
    return rows.map(({ characterId }) => characterId);
  }

  membersOf(game: number): Promise<number> {
    return this.db.count(
      sql`SELECT count(*) FROM lives WHERE campaign_id = ${this.campaign} AND game = ${game}`,
    );
  }
}

export function assertRoom(
  { games }: Ruleset,
  game: number,
  members: number,
  pointer: string,
): void {
  if (!games || members <= games.capacity) return;
  const detail = `Game ${game} already has its ${games.capacity} immortals.`;
  throw Refusal.ofFields('invalid-sheet', [{ pointer, detail }], games.rule);
}

/** The Games that the write may have added someone to, each with the field that chose it. */
export function joinedIn(
  ruleset: Ruleset,
  { written }: TimelineEdit,
  { outcomes }: EditResult,
): Map<number, string> {
  return new Map(
    written.flatMap(({ deed: { id, facts } }) => {
      const joining =
        facts.kind === 'birth' ? [id] : facts.kind === 'action' ? Object.values(facts.others) : [];
      return joining.flatMap((character) => {
        const game = gameOf(ruleset, outcomes.get(id)?.states[character] ?? { sheet: null });
        return game === null
          ? []
          : [[game, facts.kind === 'birth' ? '/sheet/game' : '/game'] as const];
      });
    }),
  );
}
