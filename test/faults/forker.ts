import { setTimeout } from 'node:timers/promises';
import type { Json } from '../support/client.js';
import type { CampaignWorkload } from './campaign.js';
import { ADMIN_KEY } from './instance.js';
import type { RetryingClient } from './traffic.js';

/** A fork takes as long as many writes, so a pause keeps the run short. */
const PAUSE_MS = 1000;
/** A retry is sent at least this long after the first attempt. */
const RETRY_DELAY_MS = 100;

interface MadeFork {
  name: string;
  wasRetried: boolean;
  verification: Json;
  /** The characters that the source had acknowledged before the fork, and that the fork lacks. */
  missing: string[];
}

export interface ForkResult {
  forks: MadeFork[];
  /** The forks that remain, although each that was acknowledged has been erased. */
  strays: string[];
}

/** Forks a campaign while it is written to, with its log and without, and checks and erases each fork. */
export class Forker {
  private readonly forks: MadeFork[] = [];

  constructor(
    private readonly source: CampaignWorkload,
    private readonly http: RetryingClient,
  ) {}

  async run(stopped: AbortSignal) {
    while (!stopped.aborted) {
      await this.fork(`fork-${this.forks.length}`, this.forks.length % 2 ? { as: 'public' } : {});
      await setTimeout(PAUSE_MS, undefined, { signal: stopped }).catch(() => {});
    }
  }

  async collectResult(): Promise<ForkResult> {
    const { items } = await this.http.succeed({ path: '', key: ADMIN_KEY });
    const names: string[] = items.map(({ name }: Json) => name);
    return { forks: this.forks, strays: names.filter((name) => name.startsWith('fork-')) };
  }

  private async fork(name: string, options: object) {
    const { access, writers } = this.source;
    const acknowledged = writers
      .flatMap(({ writes }) => writes)
      .flatMap(({ kind, id }) => (kind === 'character' && id ? id : []));
    const startedAt = Date.now();
    const { status, body, sentAt } = await this.http.send({
      method: 'POST',
      path: `${access.path}/fork`,
      key: access.key,
      body: { name, ...options },
      headers: { 'idempotency-key': name },
    });
    if (status !== 201) throw new Error(`The ${name} was refused: ${JSON.stringify(body)}`);

    const get = (within: string) =>
      this.http.succeed({ path: `/${body.id}/${within}`, key: body.key });
    const verification = await get('verify');
    const { characters } = await get('export?as=public');
    const copied = new Set(characters.map(({ id }: Json) => id));
    const missing = acknowledged.filter((id) => !copied.has(id));
    this.forks.push({
      name,
      wasRetried: sentAt - startedAt >= RETRY_DELAY_MS,
      verification,
      missing,
    });
    // Any reply will do: a retry finds the fork gone, and one that remains is a stray.
    const erasure = { method: 'DELETE', path: `/${body.id}?erase=true`, key: ADMIN_KEY };
    await this.http.retry('read', erasure, (response) => response.text());
  }
}

export function findBrokenForks({ forks, strays }: ForkResult) {
  return [
    ...(forks.length > 0 ? [] : ['No fork was made.']),
    ...strays.map((name) => `The ${name} was made twice, or could not be erased.`),
    ...forks.flatMap(({ name, verification, missing }) => [
      ...(verification.ok ? [] : [`The ${name}: ${JSON.stringify(verification)}`]),
      ...missing.map((id) => `The ${name} lacks ${id}.`),
    ]),
  ];
}
