import type { Provider } from '@nestjs/common';
import type { z } from 'zod';
import { RecordProjection, type SetRows } from '../../../core/records/record-projection.js';
import { PAGE_KINDS, type RecordPageType } from '../page-model.js';
import { PageTitleEntity } from './page-title.entity.js';
import { titleKey, toValidTitle } from './title.js';

type PageRecord = z.infer<(typeof PAGE_KINDS)[number]['schema']>;

class PageTitleProjection extends RecordProjection<PageRecord> {
  readonly tables = [PageTitleEntity];

  constructor(readonly subject: RecordPageType) {
    super();
  }

  protected project(record: PageRecord, setRows: SetRows): void {
    const { id, entry, entryByAudience, visibility, knownTo } = record;
    const title = toValidTitle('title' in record ? record.title : record.name);
    const subjectId = 'subjectId' in record ? record.subjectId : null;
    const key = titleKey(title);
    setRows(PageTitleEntity, {
      id,
      type: this.subject,
      entry,
      entryByAudience,
      title,
      key,
      subjectId,
      visibility,
      knownTo,
    });
  }
}

export const PAGE_TITLE_PROJECTIONS: Provider[] = PAGE_KINDS.map(({ name }) => ({
  provide: `PageTitleProjection:${name}`,
  useValue: new PageTitleProjection(name),
}));
