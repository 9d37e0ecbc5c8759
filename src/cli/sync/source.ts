import { z } from 'zod';
import { ServiceRefusal } from '../remote/refusal.js';
import { ServiceClient, type Request } from '../remote/service-client.js';
import type { SyncOptions } from './sync-options.js';
import type { Page, Target } from './target.js';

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

  /** The id that a character's id leads to: another's after a merge, and none if it is gone. */
  async survivorOf(id: string): Promise<string | undefined> {
    try {
      return (await this.get(['characters', id], {}, identified)).id;
    } catch (error) {
      if (error instanceof ServiceRefusal && error.problem.status === 404) return undefined;
      throw error;
    }
  }

  /** Reads the feed to its end. */
  async catchUp(after: string | undefined): Promise<{ cursor: string; changed: boolean }> {
    for (let cursor = after, changed = false; ; changed = true) {
      const query = { after: cursor, limit: LIMIT };
      const { items, nextCursor } = await this.get(['changes'], query, changeList);
      if (items.length === 0) return { cursor: nextCursor, changed };
      cursor = nextCursor;
    }
  }

  private get audience(): string | undefined {
    return this.options.as === 'storyteller' ? undefined : this.options.as;
  }

  private get<Reply>(
    path: readonly string[],
    query: Request['query'],
    shape: z.ZodType<Reply>,
  ): Promise<Reply> {
    const { options, signal } = this;
    return this.service.json(
      { method: 'GET', path: ['campaigns', options.campaign, ...path], query, signal },
      shape,
    );
  }
}
