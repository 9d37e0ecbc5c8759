import type { Json } from '../support/client.js';
import { ADMIN_KEY } from './instance.js';
import type { SeededRandom } from './random.js';
import { FeedSubscriber } from './subscriber.js';
import type { ApiRequest, RetryingClient } from './traffic.js';
import { RandomWriter, type CompletedWrite } from './writer.js';

const WRITERS = [1, 2, 3];

/** What a campaign's clients received during the run, and what the service holds afterwards. */
export interface CampaignResult {
  writes: CompletedWrite[];
  copies: Pick<FeedSubscriber, 'transport' | 'copy' | 'received'>[];
  records: Record<string, Json>;
  events: Json[];
  verification: Json;
}

/** A campaign with its writers and subscribers. */
export class CampaignWorkload {
  readonly writers: RandomWriter[];
  private readonly subscribers: FeedSubscriber[];

  private constructor(
    readonly access: Pick<ApiRequest, 'path' | 'key'>,
    private readonly http: RetryingClient,
    random: SeededRandom,
  ) {
    this.writers = WRITERS.map(
      (n) => new RandomWriter(n, access, http, random.fork(`writer ${n}`)),
    );
    const transports = ['polling', 'streaming'] as const;
    this.subscribers = transports.map((transport) => new FeedSubscriber(transport, access, http));
  }

  static async create(ruleset: string, http: RetryingClient, random: SeededRandom) {
    const post = (path: string, body: object) =>
      http.succeed({ method: 'POST', path, key: ADMIN_KEY, body });
    const { slug } = await post('', { name: ruleset, ruleset });
    const { key } = await post(`/${slug}/keys`, { name: 'Faults', role: 'storyteller' });
    return new CampaignWorkload({ path: `/${slug}`, key }, http, random.fork(ruleset));
  }

  /** Resolves once the writers have been stopped and the subscribers have caught up. */
  async run(stopped: AbortSignal) {
    const writing = Promise.all(this.writers.map((writer) => writer.run(stopped)));
    await Promise.all([
      writing.then(() => this.signalEnd()),
      ...this.subscribers.map((subscriber) => subscriber.run()),
    ]);
  }

  async collectResult(): Promise<CampaignResult> {
    const { campaign, characters, places, deeds } = await this.get('export');
    const records = [campaign, ...characters, ...places, ...deeds];
    const events = [];
    for (let query: string | null = ''; query !== null;) {
      const { items, nextCursor } = await this.get(`events?limit=200${query}`);
      events.push(...items);
      query = nextCursor && `&cursor=${nextCursor}`;
    }
    return {
      writes: this.writers.flatMap(({ writes }) => writes),
      copies: this.subscribers.map(({ transport, copy, received }) => ({
        transport,
        copy,
        received,
      })),
      records: Object.fromEntries(records.map((record) => [record.id, record])),
      events,
      verification: await this.get('verify'),
    };
  }

  private signalEnd() {
    const { path, key } = this.access;
    const [body, headers] = [{ name: 'The end' }, { 'idempotency-key': 'end' }];
    return this.http.succeed({ method: 'POST', path: `${path}/places`, key, body, headers });
  }

  private get(within: string) {
    return this.http.succeed({ ...this.access, path: `${this.access.path}/${within}` });
  }
}
