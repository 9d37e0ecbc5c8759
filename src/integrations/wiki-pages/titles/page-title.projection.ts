import type { Provider } from '@nestjs/common';
import type { z } from 'zod';
import { RecordProjection, type SetRows } from '../../../core/records/record-projection.js';
import { hiddenWith } from '../../../core/visibility/audiences/audience-rule.js';
import { PAGE_KINDS } from '../page-kinds.js';
import type { RecordPageType } from '../page-model.js';
import { PageTitleEntity } from './page-title.entity.js';
import { titleKey, toValidTitle } from './title.js';

type PageRecord = z.infer<(typeof PAGE_KINDS)[number]['schema']>;

const TITLE_AUDIENCES = hiddenWith(PageTitleEntity, {
  table: 'chronicles',
  column: 'id',
  type: 'chronicle',
});

class PageTitleProjection extends RecordProjection<PageRecord> {
  readonly tables = [PageTitleEntity];
  override readonly audiences = [TITLE_AUDIENCES];

  constructor(readonly subject: RecordPageType) {
    super();
  }

  protected project(record: PageRecord, setRows: SetRows): void {
    const { id, entry, entryByAudience, visibility, knownTo } = record;
    const title = toValidTitle('title' in record ? record.title : record.name);
    const key = titleKey(title);
    setRows(PageTitleEntity, {
      id,
      type: this.subject,
      entry,
      entryByAudience,
      title,
      key,
      visibility,
      knownTo,
    });
  }
}

export const PAGE_TITLE_PROJECTIONS: Provider[] = PAGE_KINDS.map(({ name }) => ({
  provide: `PageTitleProjection:${name}`,
  useValue: new PageTitleProjection(name),
}));
