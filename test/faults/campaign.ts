import type { Json } from '../support/client.js';
import type { Chance } from './random.js';
import { ADMIN_KEY } from './instance.js';
import { Subscriber } from './subscriber.js';
import type { Call, Traffic } from './traffic.js';
import { Writer, type Write } from './writer.js';

const WRITERS = [1, 2, 3];

/** What a campaign's clients received during the run, and what the service holds afterwards. */
export interface Account {
  writes: Write[];
  copies: Pick<Subscriber, 'way' | 'copy' | 'received'>[];
  records: Record<string, Json>;
  events: Json[];
  verification: Json;
}

/** A campaign with its writers and subscribers. */
export class Campaign {
  readonly writers: Writer[];
  private readonly subscribers: Subscriber[];

  private constructor(
    private readonly access: Pick<Call, 'path' | 'key'>,
    private readonly traffic: Traffic,
    chance: Chance,
  ) {
    this.writers = WRITERS.map((n) => new Writer(n, access, traffic, chance.of(`writer ${n}`)));
    const ways = ['polling', 'streaming'] as const;
    this.subscribers = ways.map((way) => new Subscriber(way, access, traffic));
  }

  static async create(ruleset: string, traffic: Traffic, chance: Chance) {
    const post = (path: string, body: object) =>
      traffic.succeed({ method: 'POST', path, key: ADMIN_KEY, body });
    const { slug } = await post('', { name: ruleset, ruleset });
    const { key } = await post(`/${slug}/keys`, { name: 'Faults', role: 'storyteller' });
    return new Campaign({ path: `/${slug}`, key }, traffic, chance.of(ruleset));
  }

  /** Resolves once the writers have been stopped and the subscribers have caught up. */
  async play(stopped: AbortSignal) {
    const writing = Promise.all(this.writers.map((writer) => writer.run(stopped)));
    await Promise.all([
      writing.then(() => this.signalEnd()),
      ...this.subscribers.map((subscriber) => subscriber.run()),
    ]);
  }

  async account(): Promise<Account> {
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
      copies: this.subscribers.map(({ way, copy, received }) => ({ way, copy, received })),
      records: Object.fromEntries(records.map((record) => [record.id, record])),
      events,
      verification: await this.get('verify'),
    };
  }

  private signalEnd() {
    const { path, key } = this.access;
    const [body, headers] = [{ name: 'The end' }, { 'idempotency-key': 'end' }];
    return this.traffic.succeed({ method: 'POST', path: `${path}/places`, key, body, headers });
  }

  private get(within: string) {
    return this.traffic.succeed({ ...this.access, path: `${this.access.path}/${within}` });
  }
}
