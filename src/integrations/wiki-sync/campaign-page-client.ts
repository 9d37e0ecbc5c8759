import { text } from 'node:stream/consumers';
import { z } from 'zod';
import { toRecordKey } from '../wiki-pages/marked-section.js';
import { ServiceRefusal } from '../service-client/service-error.js';
import { ServiceClient, type Request } from '../service-client/service-client.js';
import type { SyncOptions } from '../../cli/sync/sync-options.js';
import type { Page, Target } from './sync-target.js';
import { inTime } from './timeouts.js';

const identified = z.object({ id: z.string() });
const pageList = z.object({
  items: z.array(
    identified.extend({ type: z.string(), slug: z.string(), title: z.string(), text: z.string() }),
  ),
  nextCursor: z.string().nullable(),
});
const changeList = z.object({ items: z.array(z.unknown()), nextCursor: z.string() });

const LIMIT = '200';

/** The campaign that is being published, as its audience sees it. */
export class Source {
  private readonly service: ServiceClient;

  constructor(
    private readonly options: SyncOptions,
    private readonly signal: AbortSignal,
  ) {
    this.service = new ServiceClient(options);
  }

  async campaignId(): Promise<string> {
    return (await this.get([], {}, identified)).id;
  }

  async pages(format: Target['format']): Promise<Page[]> {
    const pages: Page[] = [];
    let cursor: string | undefined;
    do {
      const query = { format, as: this.audience, limit: LIMIT, cursor };
      const { items, nextCursor } = await this.get(['pages'], query, pageList);
      pages.push(...items);
      cursor = nextCursor ?? undefined;
    } while (cursor);
    return pages;
  }

  /** The record that this one was merged into, if the audience may know that, and else itself. */
  async survivorOf(record: string): Promise<string> {
    const [type, id = ''] = record.split(':');
    if (type !== 'character') return record;
    try {
      // The key may know of a merge that the audience does not, and only a page takes `as`.
      await this.call(['characters', id, 'page'], { as: this.audience }, (request) =>
        this.service.exchange(request, text),
      );
      return toRecordKey({ type, id: (await this.get(['characters', id], {}, identified)).id });
    } catch (error) {
      if (error instanceof ServiceRefusal && error.problem.status === 404) return record;
      throw error;
    }
  }

  /** The cursor after the latest change. */
  async feedEnd(): Promise<string> {
    return (await this.changes('now')).nextCursor;
  }

  async changedSince(cursor: string): Promise<boolean> {
    return (await this.changes(cursor)).items.length > 0;
  }

  private changes(after: string): Promise<z.infer<typeof changeList>> {
    return this.get(['changes'], { after, as: this.audience, limit: '1' }, changeList);
  }

  private get audience(): string | undefined {
    return this.options.as === 'storyteller' ? undefined : this.options.as;
  }

  private get<Reply>(
    path: readonly string[],
    query: Request['query'],
    shape: z.ZodType<Reply>,
  ): Promise<Reply> {
    return this.call(path, query, (request) => this.service.json(request, shape));
  }

  private call<Reply>(
    within: readonly string[],
    query: Request['query'],
    send: (request: Request) => Promise<Reply>,
  ): Promise<Reply> {
    const path = ['campaigns', this.options.campaign, ...within];
    return inTime('service', this.signal, (signal) => send({ method: 'GET', path, query, signal }));
  }
}
