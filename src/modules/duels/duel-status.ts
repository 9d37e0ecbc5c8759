import type { DuelState, Outcome } from './duel.events.js';

export const DUEL_STATUSES = ['challenged', 'open', 'ended'] as const;
export type DuelStatus = (typeof DUEL_STATUSES)[number];

export interface DuelProgress {
  readonly standing: DuelState;
  readonly outcome?: Outcome | null;
}

export function statusOf({ standing, outcome }: DuelProgress): DuelStatus {
  if (outcome) return 'ended';
  return standing.exchanges === 0 ? 'challenged' : 'open';
}

export function isChallenge(duel: DuelProgress): boolean {
  return statusOf(duel) === 'challenged';
}
