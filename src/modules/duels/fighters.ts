import sql from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { CharacterState } from '../../domain/rules/character-state.js';
import { sameJson } from '../../domain/rules/sheets/copy.js';
import { endOf } from '../../domain/timeline/placing/position.js';
import { stateBefore } from '../../core/timeline/timeline.sql.js';
import { idsOf, type Opening } from './duel.js';

export type FighterStates = ReadonlyMap<string, CharacterState | null>;

/** These characters as they truly are at the end of the date; null for one not yet born. */
export async function statesAt(
  { db, campaign }: Scope,
  date: StoryDate,
  ids: readonly string[],
): Promise<FighterStates> {
  const rows = await db.rows<{ id: string; state: CharacterState | null }>(sql`
    SELECT f.id, ${stateBefore(campaign.id, sql`f.id`, sql`${endOf(date.end)}`)} AS state
    FROM unnest(${ids}::uuid[]) f (id)`);
  return new Map(rows.map(({ id, state }) => [id, state]));
}

/** Why someone in this state cannot fight, as the rest of a sentence; null if they can. */
export function hindranceIn(state: CharacterState | null | undefined): string | null {
  if (!state) return 'is not yet born';
  if (state.status !== 'alive') return state.status === 'dead' ? 'is dead' : 'has vanished';
  return state.kind === 'immortal' ? null : 'is not immortal';
}

/** How the timeline has changed under an open duel. */
export interface Drift {
  /** The fighters who turn out to be unable to fight at its date. */
  readonly lost: readonly string[];
  readonly warnings: readonly string[];
}

export async function driftOf(scope: Scope, { date, fighters }: Opening): Promise<Drift> {
  const states = await statesAt(scope, date, idsOf(fighters));
  const warnings = fighters.flatMap(({ id, name, sheet }) => {
    const state = states.get(id);
    const hindrance = hindranceIn(state);
    if (hindrance) return `${name} ${hindrance} by the duel's date, and takes nothing from it.`;
    if (sameJson(state?.sheet, sheet)) return [];
    return `The sheet of ${name} changed during the duel. The fight uses the sheet as it was, and its net effect is added to the new one.`;
  });
  return { lost: idsOf(fighters).filter((id) => hindranceIn(states.get(id))), warnings };
}
