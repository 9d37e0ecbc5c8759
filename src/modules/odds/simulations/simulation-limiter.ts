import { Injectable } from '@nestjs/common';
import { Mutex } from 'es-toolkit';
import { Problem } from '../../../core/api/problems/problem.js';
import type { Caller } from '../../../core/auth/scope.js';
import { formatCount } from '../../../domain/text/format.js';
import { Config } from '../../../platform/config.js';
import type { Requester } from '../requester.decorator.js';

const RETRY_SECONDS = 2;

/** The simulations that count together, and the share of all the places that they may have. */
interface Quota {
  readonly owner: string;
  readonly share: number;
  /** The subject of a refusal's sentence. */
  readonly who: string;
}

const EVERYONE: Quota = { owner: 'everyone', share: 1, who: 'The service' };
const GUESTS: Quota = { owner: 'guests', share: 3 / 4, who: 'Callers without a key' };
const CALLER_SHARE = 1 / 2;

/** Caps the simulations that run at once, so that neither one caller nor all guests take every place. */
@Injectable()
export class SimulationLimiter {
  private readonly running = new Set<readonly Quota[]>();
  private readonly turnsByRequest = new WeakMap<object, Mutex>();

  constructor(private readonly config: Config) {}

  /** Runs `work`, or refuses it. The fields of a GraphQL query take turns, and so need one place. */
  async admit<Result>(
    caller: Caller,
    requester: Requester,
    work: () => Promise<Result>,
  ): Promise<Result> {
    const turn = this.turnsByRequest.get(requester.request) ?? new Mutex();
    this.turnsByRequest.set(requester.request, turn);
    const quotas = toQuotas(caller, requester);
    await turn.acquire();
    try {
      for (const quota of quotas) this.assertRoomIn(quota, requester);
      this.running.add(quotas);
      return await work();
    } finally {
      this.running.delete(quotas);
      turn.release();
    }
  }

  private assertRoomIn({ owner, share, who }: Quota, { reply }: Requester): void {
    const places = Math.max(1, Math.floor(this.config.maxSimulations * share));
    const taken = [...this.running].filter((quotas) => quotas.some((one) => one.owner === owner));
    if (taken.length < places) return;
    reply?.header('Retry-After', RETRY_SECONDS);
    const limit = `${who} may run ${formatCount(places, 'simulation')} at once.`;
    throw new Problem('rate-limited', `${limit} Try again in ${RETRY_SECONDS} s.`);
  }
}

function toQuotas({ holder }: Caller, { request }: Requester): Quota[] {
  if (holder?.admin) return [EVERYONE];
  if (holder) return [{ owner: holder.id, share: CALLER_SHARE, who: 'A key' }, EVERYONE];
  return [{ owner: request.ip, share: CALLER_SHARE, who: 'An address' }, GUESTS, EVERYONE];
}
