import type { Reference } from '../../../core/api/fields/reference.js';
import type { WithLinks } from '../../../core/prose/prose-link.dto.js';
import type { Annotations } from '../../../domain/annotations.js';
import type { Backlink } from '../../../modules/backlinks/backlink.dto.js';
import type { Line, PageContent } from '../page-model.js';
import * as build from './builders.js';

export interface AnnotatedRecord extends Annotations, WithLinks {
  readonly id: string;
  readonly storytellerNotes: string | null;
}

/** Adds what every record's page has: tags, fields, sources, backlinks and the Storyteller's notes. */
export function withRecordSections(
  page: PageContent,
  record: AnnotatedRecord,
  backlinks: build.PartialList<Line>,
  rows: number,
): PageContent {
  const { tags, sources, fields } = record;
  const fieldTable = build.table(build.wholeList(Object.entries(fields)), rows, {
    Field: ([name]) => name,
    Value: ([, value]) => build.toText(value),
  });
  return {
    ...page,
    annotations: { tags, sources, fields },
    infobox: [
      ...page.infobox,
      ...build.listField(
        'Tags',
        tags.map((tag) => [tag]),
        rows,
      ),
    ],
    blocks: [
      ...page.blocks,
      ...build.section('Fields', fieldTable),
      ...build.section(
        'Sources',
        build.list(build.wholeList(sources), rows, (one) => [one]),
      ),
      ...build.section(
        'Linked from',
        build.list(backlinks, rows, (line) => line),
      ),
    ],
    privateBlocks: [
      ...build.section("Storyteller's notes", build.prose(record, 'storytellerNotes', rows)),
      ...(page.privateBlocks ?? []),
    ],
  };
}

/** `chronicle` is given for an entry, which has no page of its own. */
export function backlinkLine({ title, ...record }: Backlink, chronicle?: Reference | null): Line {
  if (chronicle) return [`${title}, in `, build.link('chronicle', chronicle)];
  return [build.linkIfPage({ ...record, name: title }) ?? title];
}
