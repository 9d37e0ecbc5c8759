import { setTimeout } from 'node:timers/promises';
import type { Json } from '../support/client.js';
import type { ApiRequest, RetryingClient } from './traffic.js';

const POLL_MS = 100;
const PATHS: Record<string, string> = { character: 'characters', place: 'places' };

interface FeedItem {
  type: string;
  id: string;
  op: 'upsert' | 'delete';
}

/** Keeps a copy of a campaign, and reads a record again only when the change feed lists it. */
export class FeedSubscriber {
  readonly copy: Record<string, Json> = {};
  received = 0;
  private cursor: string | undefined;
  /** The campaign's only place is written last, and so marks the end of the run. */
  private sawEnd = false;

  constructor(
    readonly transport: 'polling' | 'streaming',
    private readonly campaign: Pick<ApiRequest, 'path' | 'key'>,
    private readonly http: RetryingClient,
  ) {}

  async run() {
    if (this.transport === 'streaming') await this.stream();
    while (!this.sawEnd) if ((await this.poll()) === 0) await setTimeout(POLL_MS);
    // The feed may list other items of the last write after the place.
    while ((await this.poll()) > 0);
  }

  private async poll() {
    const path = `${this.campaign.path}/changes${this.cursor ? `?after=${this.cursor}` : ''}`;
    const { items, nextCursor } = await this.http.succeed({ ...this.campaign, path });
    await this.apply(items, nextCursor);
    return items.length as number;
  }

  private stream() {
    const headers: Record<string, string> = { accept: 'text/event-stream' };
    const call = { ...this.campaign, path: `${this.campaign.path}/changes`, headers };
    return this.http.retry('stream', call, async (response) => {
      if (!response.ok) throw new Error(`A stream was refused: ${await response.text()}`);
      let unread = '';
      for await (const text of response.body!.pipeThrough(new TextDecoderStream())) {
        const messages = (unread + text).split('\n\n');
        unread = messages.pop()!;
        const events = [...messages.join('\n').matchAll(/^id: (.+)\ndata: (.+)$/gm)];
        const cursor = events.at(-1)?.[1];
        if (!cursor) continue;
        await this.apply(
          events.map(([, , data]) => JSON.parse(data!)),
          cursor,
        );
        headers['last-event-id'] = cursor;
        if (this.sawEnd) return true;
      }
      return undefined;
    });
  }

  private async apply(items: FeedItem[], cursor: string) {
    const latest = new Map(items.map((item) => [item.id, item]));
    await Promise.all([...latest.values()].map((item) => this.refreshRecord(item)));
    this.received += items.length;
    this.cursor = cursor;
  }

  private async refreshRecord({ type, id, op }: FeedItem) {
    const within = type === 'campaign' ? '' : `/${PATHS[type] ?? 'deeds'}/${id}`;
    const path = this.campaign.path + within;
    const reply = op === 'upsert' && (await this.http.send({ ...this.campaign, path }));
    if (reply && reply.status === 200) this.copy[id] = reply.body;
    else delete this.copy[id];
    if (type === 'place') this.sawEnd = true;
  }
}
