import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import {
  ServiceClient,
  type ServiceOptions,
  type ServiceRequest,
} from '../service-client/service-client.js';
import { ServiceError } from '../service-client/service-error.js';
import { toRecordKey } from '../wiki-pages/marked-section.js';
import type { WikiPage, SyncTarget } from './sync-target.js';
import { withReplyTimeout } from './timeouts.js';

const withId = z.object({ id: z.string() });
const pageList = z.object({
  items: z.array(
    withId.extend({
      type: z.string(),
      slug: z.string(),
      title: z.string(),
      text: z.string(),
      portraitFile: z.string().nullish(),
    }),
  ),
  nextCursor: z.string().nullable(),
});
const changeList = z.object({ items: z.array(z.unknown()), nextCursor: z.string() });

const PAGE_SIZE = '200';

export interface CampaignOptions extends ServiceOptions {
  readonly campaign: string;
  /** The audience whose view is published. */
  readonly as: string;
}

/** Reads a campaign's pages and changes from the service, as the chosen audience sees them. */
export class CampaignPageClient {
  private readonly service: ServiceClient;

  constructor(
    private readonly options: CampaignOptions,
    private readonly signal: AbortSignal,
  ) {
    this.service = new ServiceClient(options);
  }

  async campaignId(): Promise<string> {
    return (await this.get([], {}, withId)).id;
  }

  pages(format: SyncTarget['format']): Promise<WikiPage[]> {
    return this.listPages(format, this.options.as);
  }

  /** The pages as the key sees them, whatever the audience. */
  pagesWithSecrets(format: SyncTarget['format']): Promise<WikiPage[]> {
    return this.listPages(format, undefined);
  }

  private async listPages(
    format: SyncTarget['format'],
    as: string | undefined,
  ): Promise<WikiPage[]> {
    const pages: WikiPage[] = [];
    let cursor: string | undefined;
    do {
      const query = { format, as, limit: PAGE_SIZE, cursor };
      const { items, nextCursor } = await this.get(['pages'], query, pageList);
      pages.push(...items);
      cursor = nextCursor ?? undefined;
    } while (cursor);
    return pages;
  }

  /** Returns the record that `record` was merged into, as far as the audience knows. */
  async resolveMerge(record: string): Promise<string> {
    const [type, id = ''] = record.split(':');
    if (type !== 'character' && type !== 'place') return record;
    try {
      const merged = await this.get([`${type}s`, id], { as: this.options.as }, withId);
      return toRecordKey({ type, id: merged.id });
    } catch (error) {
      if (isNotFound(error)) return record;
      throw error;
    }
  }

  /** Undefined if the character has none now. */
  async portrait(character: string): Promise<Buffer | undefined> {
    const path = ['campaigns', this.options.campaign, 'characters', character, 'portrait'];
    try {
      return await withReplyTimeout('service', this.signal, (signal) =>
        this.service.send({ method: 'GET', path, signal }, buffer),
      );
    } catch (error) {
      if (isNotFound(error)) return undefined;
      throw error;
    }
  }

  /** The cursor that follows the latest change in the feed. */
  async latestCursor(): Promise<string> {
    return (await this.changes('now')).nextCursor;
  }

  async changedSince(cursor: string): Promise<boolean> {
    return (await this.changes(cursor)).items.length > 0;
  }

  private changes(after: string): Promise<z.infer<typeof changeList>> {
    return this.get(['changes'], { after, as: this.options.as, limit: '1' }, changeList);
  }

  private get<Reply>(
    subpath: readonly string[],
    query: ServiceRequest['query'],
    schema: z.ZodType<Reply>,
  ): Promise<Reply> {
    const path = ['campaigns', this.options.campaign, ...subpath];
    return withReplyTimeout('service', this.signal, (signal) =>
      this.service.json({ method: 'GET', path, query, signal }, schema),
    );
  }
}

function isNotFound(error: unknown): boolean {
  return error instanceof ServiceError && error.problem.status === 404;
}
