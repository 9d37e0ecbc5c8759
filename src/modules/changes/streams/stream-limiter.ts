import { once } from 'es-toolkit';
import { Problem } from '../../../core/api/problems/problem.js';
import { toAuthorId } from '../../../core/auth/authenticator.js';
import type { Scope } from '../../../core/auth/scope.js';
import { LIMITS } from '../../../platform/limits.js';

/** Counts the open streams of each key to each campaign. A campaign's guests count as one key. */
export class StreamLimiter {
  private readonly openCounts = new Map<string, number>();

  /** Counts one more stream. Returns a function that releases it, and is safe to call twice. */
  acquire({ campaign, holder }: Scope): () => void {
    const owner = `${campaign.id} ${holder ? toAuthorId(holder) : 'guest'}`;
    if ((this.openCounts.get(owner) ?? 0) >= LIMITS.openStreams) {
      const whose = holder ? 'A key' : 'Guests';
      const detail = `${whose} may have at most ${LIMITS.openStreams} streams of a campaign open.`;
      throw new Problem('limit-reached', detail);
    }
    this.add(owner, 1);
    return once(() => this.add(owner, -1));
  }

  private add(owner: string, change: number): void {
    const count = (this.openCounts.get(owner) ?? 0) + change;
    if (count > 0) this.openCounts.set(owner, count);
    else this.openCounts.delete(owner);
  }
}
