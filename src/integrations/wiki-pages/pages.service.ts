import { Injectable } from '@nestjs/common';
import { chunk } from 'es-toolkit';
import { z } from 'zod';
import type { TextReply } from '../../core/api/http/text-reply.js';
import { CursorCodec } from '../../core/api/paging/cursor-codec.js';
import { Page, pageSizeOf } from '../../core/api/paging/page.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import type { BaseRecord } from '../../core/records/record-kind.js';
import { RecordRegistry, type RecordReply } from '../../core/records/record-registry.js';
import type { RecordService } from '../../core/records/record.service.js';
import { PortraitsService } from '../../modules/portraits/portraits.service.js';
import { Config } from '../../platform/config.js';
import { MAX_ROWS } from './content/builders.js';
import { buildWithinSizeLimit, listLinkedIds } from './content/size-limit.js';
import { PageContentLoader } from './loaders/page-content-loader.js';
import type { PageBuilder, RecordPageType, WikiPage } from './page-model.js';
import type { PageOptions, PagesQuery, WrittenPage } from './page.dto.js';
import { PagesRepository, type ListedPage } from './pages.repository.js';
import { holdsPortrait } from './portrait-file.js';
import { assignUniqueTitles, indexTitle } from './titles/title.js';
import { writePage } from './writers/write-page.js';

type PageId = Pick<ListedPage, 'type' | 'id'>;

const BATCH_SIZE = 100;
/** A page of the list ends early once its texts have this many characters. */
const MAX_LISTED_CHARACTERS = 16_000_000;

@Injectable()
export class PagesService {
  constructor(
    private readonly registry: RecordRegistry,
    private readonly portraits: PortraitsService,
    private readonly loader: PageContentLoader,
    private readonly repository: PagesRepository,
    private readonly config: Config,
  ) {}

  async find(scope: Scope, type: RecordPageType, idOrSlug: string): Promise<WikiPage> {
    const records = this.registry.reader(type) as RecordService<BaseRecord, RecordReply>;
    const { id } = await records.findRecord(scope, idOrSlug);
    const page = (await this.read(scope, [{ type, id }])).get(id);
    if (!page) throw Problem.notFound(type, idOrSlug);
    return page;
  }

  async write(
    scope: Scope,
    type: RecordPageType,
    idOrSlug: string,
    options: PageOptions,
  ): Promise<TextReply> {
    return writePage(this.config.basePath, scope, await this.find(scope, type, idOrSlug), options);
  }

  async list(scope: Scope, query: PagesQuery): Promise<Page<WrittenPage>> {
    const cursors = new CursorCodec(scope, 'pages', [z.int()]);
    const [after] = cursors.decode(query) ?? [];
    const listed = await this.repository.list(scope, after, pageSizeOf(query) + 1);
    const items = new Map<string, WrittenPage>();
    let [limit, characters] = [pageSizeOf(query), 0];
    for await (const page of this.readInOrder(scope, listed.slice(0, limit))) {
      const { type, id, slug, title } = page;
      const { text } = writePage(this.config.basePath, scope, page, query);
      items.set(id, { type, id, slug, title, text, portraitFile: page.portrait?.file ?? null });
      characters += text.length;
      if (characters > MAX_LISTED_CHARACTERS) {
        limit = listed.findIndex((one) => one.id === id) + 1;
        break;
      }
    }
    const total = await this.repository.count(scope);
    const page = Page.of({ limit }, listed, total, ({ entry }) => cursors.encode([entry]));
    return page.filterMap(({ id }) => items.get(id));
  }

  /** Every page that the viewer sees, the index first, read in batches. */
  async *all(scope: Scope): AsyncGenerator<WikiPage> {
    let batch = await this.repository.list(scope, undefined, BATCH_SIZE);
    while (batch.length > 0) {
      yield* this.readInOrder(scope, batch);
      batch = await this.repository.list(scope, batch.at(-1)?.entry, BATCH_SIZE);
    }
  }

  /** The image that a page embeds, unless it has been replaced or hidden since the page was read. */
  async readPortrait(scope: Scope, { id, portrait }: WikiPage): Promise<Buffer | undefined> {
    if (!portrait) return undefined;
    try {
      const { bytes } = await (await this.portraits.find(scope, id, 'full')).load();
      return holdsPortrait(portrait.file, bytes) ? bytes : undefined;
    } catch (error) {
      if (error instanceof Problem && error.code === 'not-found') return undefined;
      throw error;
    }
  }

  private async *readInOrder(scope: Scope, listed: ListedPage[]): AsyncGenerator<WikiPage> {
    for (const batch of chunk(listed, BATCH_SIZE)) {
      const pages = await this.read(scope, batch);
      yield* batch.flatMap(({ id }) => pages.get(id) ?? []);
    }
  }

  private async read(scope: Scope, wanted: PageId[]): Promise<Map<string, WikiPage>> {
    const builders: PageBuilder[] = [];
    for (const type of new Set(wanted.map((one) => one.type))) {
      const ids = wanted.filter((one) => one.type === type).map(({ id }) => id);
      builders.push(...(await this.loader.load(scope, type, ids)));
    }
    const linked = builders.flatMap((build) => listLinkedIds(build(MAX_ROWS)));
    const preferred = await this.repository.findTitles(scope, linked);
    const titles = assignUniqueTitles([indexTitle(scope.campaign), ...preferred]);
    // A record that was deleted or hidden while its page was being read has no title.
    const pages = builders
      .map((build) => buildWithinSizeLimit(build, titles))
      .filter(({ id }) => titles.has(id));
    return new Map(pages.map((page) => [page.id, page]));
  }
}
