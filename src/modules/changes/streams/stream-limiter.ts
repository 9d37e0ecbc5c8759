import { once } from 'es-toolkit';
import { toAuthorId } from '../../../core/auth/authenticator.js';
import type { Scope } from '../../../core/auth/scope.js';
import { LIMITS } from '../../../platform/limits.js';
import { Problem } from '../../../core/api/problems/problem.js';

/** Counts the open streams of each key to each campaign. A campaign's guests count as one key. */
export class StreamLimiter {
  private readonly openCounts = new Map<string, number>();

  /** Gives the way to leave the seat, which may be called more than once. */
  acquire({ campaign, holder }: Scope): () => void {
    const who = `${campaign.id} ${holder ? toAuthorId(holder) : 'guest'}`;
    if ((this.openCounts.get(who) ?? 0) >= LIMITS.openStreams) {
      const whose = holder ? 'A key' : 'Guests';
      const detail = `${whose} may have at most ${LIMITS.openStreams} streams of a campaign open.`;
      throw new Problem('limit-reached', detail);
    }
    this.add(who, 1);
    return once(() => this.add(who, -1));
  }

  private add(who: string, change: number): void {
    const count = (this.openCounts.get(who) ?? 0) + change;
    if (count > 0) this.openCounts.set(who, count);
    else this.openCounts.delete(who);
  }
}
