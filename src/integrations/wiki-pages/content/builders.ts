// The builders return lists, so that a page can spread them and leave out whatever is empty.
import type { Age } from '../../../core/api/fields/age.js';
import type { DateView } from '../../../core/api/fields/date.js';
import type { Reference } from '../../../core/api/fields/reference.js';
import type { WithLinks } from '../../../core/prose/prose-link.dto.js';
import type { PeriodView } from '../../../core/records/period.dto.js';
import type { Beheading } from '../../../modules/beheadings/beheading.dto.js';
import { PAGE_KINDS } from '../page-kinds.js';
import type {
  Block,
  InfoboxField,
  InfoboxLabel,
  Line,
  PageLink,
  RecordPageType,
} from '../page-model.js';

/** The most rows that a list on a page has. */
export const MAX_ROWS = 200;
export const FIRST_ROWS = { limit: MAX_ROWS };

/** The first items of a list, and the whole list's length. */
export interface PartialList<Item> {
  readonly nodes: readonly Item[];
  readonly total: number;
}

export const EMPTY_LIST: PartialList<never> = { nodes: [], total: 0 };

export function wholeList<Item>(nodes: readonly Item[]): PartialList<Item> {
  return { nodes, total: nodes.length };
}

export function link(type: RecordPageType, { id, slug, name }: Reference): PageLink {
  return { type, id, slug, name };
}

/** Undefined if records of this type have no page. */
export function linkIfPage(
  record: Record<'type' | 'id' | 'name', string> & { slug: string | null },
): PageLink | undefined {
  const kind = PAGE_KINDS.find(({ name }) => name === record.type);
  return kind && link(kind.name, { ...record, slug: record.slug ?? record.id });
}

export function linkTo(type: RecordPageType, reference: Reference | null): Line {
  return reference ? [link(type, reference)] : [];
}

export function section(heading: string, blocks: readonly Block[]): Block[] {
  return blocks.length > 0 ? [{ kind: 'section', heading, blocks }] : [];
}

export function paragraph(line: Line): Block[] {
  return line.length > 0 ? [{ kind: 'paragraph', line }] : [];
}

/** One prose field of a reply, with its links. */
export function prose<Field extends string>(
  reply: WithLinks & Record<NoInfer<Field>, string | null>,
  field: Field,
  rows: number,
): Block[] {
  const markdown: string | null = reply[field];
  if (!markdown?.trim()) return [];
  if (rows === 0) return paragraph(['This text is too long to show.']);
  const links = reply.links
    .filter((one) => one.field === field)
    .flatMap(({ start, end, text, type, id, slug }) => {
      const shown = linkIfPage({ type, id, slug, name: text });
      return shown ? { start, end, shown } : [];
    });
  return [{ kind: 'prose', markdown, links }];
}

/** The first `rows` items as blocks, and a count of the rest. */
export function truncated<Item>(
  { nodes, total }: PartialList<Item>,
  rows: number,
  toBlocks: (shown: readonly Item[]) => Block[],
): Block[] {
  const shown = nodes.slice(0, rows);
  const rest = omittedCount(total, shown).flatMap(paragraph);
  return shown.length > 0 ? [...toBlocks(shown), ...rest] : rest;
}

export function list<Item>(
  items: PartialList<Item>,
  rows: number,
  lineOf: (item: Item) => Line,
): Block[] {
  return truncated(items, rows, (shown) => [{ kind: 'list', items: shown.map(lineOf) }]);
}

/** Gives a column's cells, by its heading. */
type Columns<Item> = Record<string, (item: Item) => string | Line | null>;

/** An `optional` column is left out if all its cells are empty. */
export function table<Item>(
  items: PartialList<Item>,
  rows: number,
  columns: Columns<Item>,
  optional: Columns<Item> = {},
): Block[] {
  return truncated(items, rows, (shown) => {
    const filled = [
      ...Object.entries(columns),
      ...Object.entries(optional).filter(([, cell]) => shown.some((item) => cell(item)?.length)),
    ];
    return [
      {
        kind: 'table',
        columns: filled.map(([heading]) => heading),
        rows: shown.map((item) => filled.map(([, cell]) => toLine(cell(item) ?? []))),
      },
    ];
  });
}

/** An infobox field, or none if the value is empty. */
export function field(
  label: InfoboxLabel,
  value: string | Line | null | undefined,
): InfoboxField[] {
  if (!value?.length) return [];
  return [{ label, values: [toLine(value)] }];
}

/** A field that is a number or a flag in front matter too. */
export function valueField(label: InfoboxLabel, value: number | boolean | null): InfoboxField[] {
  return value === null ? [] : [{ label, values: [[toText(value)]], property: value }];
}

export function toText(value: string | number | boolean): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return String(value);
}

export function listField(
  label: InfoboxLabel,
  values: readonly Line[],
  rows: number,
): InfoboxField[] {
  if (values.length === 0) return [];
  const shown = values.slice(0, rows);
  return [{ label, values: [...shown, ...omittedCount(values.length, shown)] }];
}

export function withPeriod(who: string | PageLink, { from, to }: PeriodView): Line {
  if (from && to) return [who, ` (${from.label} to ${to.label})`];
  if (from) return [who, ` (from ${from.label})`];
  return to ? [who, ` (until ${to.label})`] : [who];
}

export function ageText(age: Age | null): string | null {
  if (!age || age.min === age.max) return age && String(age.min);
  return `${age.min} ${age.max === age.min + 1 ? 'or' : 'to'} ${age.max}`;
}

/** Such as "1536, Glenfinnan". */
export function dateAndPlace(at: { date: DateView; place: Reference | null }): Line {
  return at.place ? [`${at.date.label}, `, link('place', at.place)] : [at.date.label];
}

export function victorLine({ victor, victorUnknown }: Beheading): Line {
  if (victor) return [link('character', victor)];
  return [victorUnknown ? 'an unknown hand' : 'nobody'];
}

function toLine(value: string | Line): Line {
  return typeof value === 'string' ? [value] : value;
}

function omittedCount(total: number, shown: readonly unknown[]): Line[] {
  const count = (number: number): string => number.toLocaleString('en');
  if (total <= shown.length) return [];
  return [[`And ${count(total - shown.length)} more, of ${count(total)} in all.`]];
}
