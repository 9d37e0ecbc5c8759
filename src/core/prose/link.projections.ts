import { findLinks, parseHead, toLinkKey } from '../../domain/prose/links.js';
import { withoutPassages } from '../../domain/prose/passages.js';
import { externalNamesOf } from '../../domain/text/external-names.js';
import type { StoredEvent } from '../event-store/event.js';
import { Projection } from '../event-store/projections/projection.js';
import type { RowChanges, RowValues } from '../event-store/projections/row-changes.js';
import type { BaseRecord, RecordKind } from '../records/record-kind.js';
import { RecordProjection, type SetRows } from '../records/record-projection.js';
import type { RecordName } from '../records/record-tables.js';
import type { DeedEvent } from '../timeline/events/deed.events.js';
import type { LinkableRecord } from './link-targets.js';
import { LinkNameEntity, ProseLinkEntity } from './link.entity.js';
import { DEED_PROSE, SECRET_FIELD, textsIn, type ProseKind } from './prose-kind.js';

/** Lists the names by which links find one kind of record. */
export class LinkNameProjection extends Projection {
  readonly tables = [LinkNameEntity];

  constructor(readonly subject: RecordName) {
    super();
  }

  apply({ type, data, sequence }: StoredEvent, rows: RowChanges): void {
    if (type.endsWith('.deleted')) return;
    const record = data as LinkableRecord;
    const { id, slug, slugsByAudience, aliases = [], mergedFrom = [] } = record;
    const nameKey = toLinkKey(record.name ?? record.title ?? '');
    const others = [
      ...aliases.map(({ name }) => name),
      ...Object.values(slugsByAudience ?? {}).flat(),
      ...mergedFrom.map((merged) => merged.slug),
      ...[record, ...mergedFrom].flatMap(externalNamesOf),
      ...(slug === undefined || slug === nameKey ? [] : [slug]),
    ];
    const mergedIds = mergedFrom.map((merged) => merged.id);
    for (const key of new Set([nameKey, ...others.map(toLinkKey), ...mergedIds])) {
      const nameVisibility = key === nameKey ? record.visibility : null;
      rows.add(LinkNameEntity, id, { id, sequence, key, type: this.subject, nameVisibility });
    }
  }
}

/** Lists the links in the prose of one kind of record. */
export class RecordLinkProjection extends RecordProjection<BaseRecord> {
  readonly subject: RecordName;
  readonly tables = [ProseLinkEntity];

  constructor(private readonly kind: RecordKind) {
    super();
    this.subject = kind.name;
  }

  protected project(record: BaseRecord, setRows: SetRows): void {
    setRows(ProseLinkEntity, ...toLinkRows(this.subject, this.kind, record));
  }
}

/** Lists the links in deeds' notes. A birth has no notes, and its id is its character's. */
export class DeedLinkProjection extends Projection<DeedEvent> {
  readonly subject = 'deed';
  readonly tables = [ProseLinkEntity];

  apply({ type, data }: StoredEvent<DeedEvent>, rows: RowChanges): void {
    if (!('deed' in data) || data.deed.facts.kind === 'birth') return;
    const links = type === 'deed.retracted' ? [] : toLinkRows('deed', DEED_PROSE, data.deed);
    rows[type === 'deed.recorded' ? 'insert' : 'replace'](ProseLinkEntity, data.id, ...links);
  }
}

function toLinkRows(
  type: RecordName,
  kind: ProseKind,
  record: Pick<BaseRecord, 'id' | 'entry'>,
): RowValues<ProseLinkEntity>[] {
  const texts = textsIn(kind, record);
  const headsIn = (text: string): string[] => findLinks(text).map(({ head }) => head);
  const open = new Set(
    texts.flatMap(([field, text]) =>
      field === SECRET_FIELD ? [] : headsIn(withoutPassages(text)),
    ),
  );
  const { id, entry } = record;
  return [...new Set([...open, ...texts.flatMap(([, text]) => headsIn(text))])]
    .flatMap((head) => {
      const { name, binding } = parseHead(head);
      return [toLinkKey(name), ...(binding ? [binding.id] : [])].map((key) => ({ key, head }));
    })
    .map((link, ordinal) => ({ id, ordinal, type, entry, ...link, secret: !open.has(link.head) }));
}
