import type { CampaignPaths, Schemas } from '../../api/types';

export type ImportQuery = NonNullable<CampaignPaths['/import']['post']['parameters']['query']>;
export type Outline = Schemas['FileOutline'];
export type Sheet = Schemas['OutlineSheet'];
export type Header = Schemas['OutlineHeader'];
export type RowType = Sheet['type'];
export type Options = Pick<
  ImportQuery,
  'kind' | 'dateOrder' | 'missing' | 'blanks' | 'overwrite' | 'visibility'
>;

/** A header that is not matched is left to the service, which refuses it if it may be about secrecy. */
export const UNMATCHED = '';
export const IGNORE = 'ignore';
export const KEEP = 'keep';

/** All that the user has settled about an import, except the file itself. */
export interface Plan {
  fileName: string;
  encoding?: string;
  outline: Outline;
  sheetIndex: number;
  /** The type of each sheet's rows, by `sheetKey`, where the user chose one. */
  types: Record<string, RowType>;
  /** The column of each header, by `headerKey`, where the user chose one. */
  columns: Record<string, string>;
  options: Options;
}

/** Plans a file's import. What was settled for the same headers stays, so a mended file needs no new matching. */
export function planFor(fileName: string, outline: Outline, last: Plan | null): Plan {
  const lastSheet = last && sheetOf(last);
  const same = outline.sheets.findIndex(
    (one) => lastSheet && sheetKey(one) === sheetKey(lastSheet),
  );
  const firstShown = outline.sheets.findIndex(({ hidden }) => !hidden);
  return {
    fileName,
    outline,
    sheetIndex: same >= 0 ? same : Math.max(firstShown, 0),
    types: last?.types ?? {},
    columns: last?.columns ?? {},
    options: last && (same >= 0 || last.fileName === fileName) ? last.options : {},
  };
}

export function sheetOf({ outline, sheetIndex }: Plan): Sheet | undefined {
  return outline.sheets[sheetIndex];
}

export function typeOf(plan: Plan, sheet: Sheet): RowType {
  return plan.types[sheetKey(sheet)] ?? sheet.type;
}

export function offerOf(plan: Plan, sheet: Sheet): Schemas['OfferedType'] | undefined {
  return plan.outline.types.find(({ type }) => type === typeOf(plan, sheet));
}

export function guessOf(plan: Plan, sheet: Sheet, header: Header): string {
  if (header.isField && offerOf(plan, sheet)?.keepsColumns) return KEEP;
  return header.guesses.find(({ type }) => type === typeOf(plan, sheet))?.column ?? UNMATCHED;
}

export function columnOf(plan: Plan, sheet: Sheet, header: Header): string {
  return plan.columns[headerKey(plan, sheet, header)] ?? guessOf(plan, sheet, header);
}

export function withType(plan: Plan, sheet: Sheet, type: RowType): Plan {
  return { ...plan, types: { ...plan.types, [sheetKey(sheet)]: type } };
}

/** Matches a header to a column. Another header that had the column is left out, unless both can be read. */
export function withColumn(plan: Plan, sheet: Sheet, header: Header, column: string): Plan {
  const offered = offerOf(plan, sheet)?.columns.find(({ name }) => name === column);
  const columns = { ...plan.columns };
  for (const other of offered && !offered.repeatable ? sheet.headers : []) {
    if (columnOf(plan, sheet, other) === column) columns[headerKey(plan, sheet, other)] = IGNORE;
  }
  return { ...plan, columns: { ...columns, [headerKey(plan, sheet, header)]: column } };
}

/** The required columns to which no header is matched. */
export function missingColumns(plan: Plan): string[] {
  const sheet = sheetOf(plan);
  if (!sheet) return [];
  const matched = sheet.headers.map((header) => columnOf(plan, sheet, header));
  const columns = offerOf(plan, sheet)?.columns ?? [];
  return columns.flatMap(({ name, required }) => (required && !matched.includes(name) ? name : []));
}

/** Rows with errors are skipped, so that a dry run counts the others. The user sees that before importing. */
export function toQuery(plan: Plan): ImportQuery {
  const { format } = plan.outline;
  const { kind, dateOrder, visibility, ...common } = plan.options;
  const sheet = sheetOf(plan);
  if (format === 'archive') return { format };
  if (!sheet) return { format, ...common, visibility, onError: 'skip' };
  const [map, keep]: [string[], string[]] = [[], []];
  for (const header of sheet.headers) {
    const [column, guess] = [columnOf(plan, sheet, header), guessOf(plan, sheet, header)];
    if (column === guess && column !== IGNORE) continue;
    const text = header.text.replace(/\s+/g, ' ');
    if (column === KEEP) keep.push(text);
    if (column !== KEEP) map.push(toPair(text, column));
    else if (guess !== UNMATCHED) map.push(toPair(text, IGNORE));
  }
  return {
    ...common,
    kind,
    dateOrder,
    type: typeOf(plan, sheet),
    sheet: sheet.name ?? undefined,
    encoding: plan.encoding,
    map: map.join(',') || undefined,
    keep: keep.join(',') || undefined,
    onError: 'skip',
  };
}

/** A colon before a comma would end the pair early, and the service matches headers without punctuation. */
function toPair(header: string, column: string): string {
  return `${header.replace(/:(?=.*,)/g, ' ')}:${column}`;
}

/** CSV has no sheet's name, so its first header stands for one. */
function sheetKey({ name, headers }: Sheet): string {
  return JSON.stringify([name, headers[0]?.text]);
}

function headerKey(plan: Plan, sheet: Sheet, { text }: Header): string {
  return JSON.stringify([sheetKey(sheet), typeOf(plan, sheet), text]);
}
