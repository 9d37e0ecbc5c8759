import type { ImportQuery } from '../import-export/import-export.dto.js';

/**
 * The CLI's option for each parameter of an import: its value, if it takes one, and its help. The
 * service validates the values, not the CLI, so that a newer service can accept more of them.
 */
export const IMPORT_OPTIONS: Record<keyof ImportQuery, { value?: string; help: string }> = {
  type: {
    value: 'type',
    help: "a spreadsheet's rows: characters, beheadings, deaths, first-deaths, teachers, places, aliases, entries, relationships, story-events or groups",
  },
  format: {
    value: 'format',
    help: 'spreadsheet if there is a --type, and otherwise archive; or kanka (import), mediawiki or obsidian (export)',
  },
  map: { value: 'pairs', help: 'name columns, as in "Source:teacher,Target:pupil"' },
  keep: {
    value: 'headers',
    help: 'store columns as fields, as in "Episode,Actor", or all unread ones',
  },
  kind: {
    value: 'kind',
    help: 'of new characters whose rows give none: immortal (default), pre-immortal or mortal',
  },
  encoding: { value: 'name', help: 'of CSV or TSV that is not UTF-8, such as windows-1252' },
  sheet: { value: 'name', help: "which of a workbook's sheets to read" },
  dateOrder: { value: 'order', help: 'how to read 03/04/1985: dmy or mdy' },
  missing: { value: 'choice', help: 'what an unknown name does: create (default) or refuse' },
  onError: { value: 'choice', help: 'refuse the file (default), or skip the row' },
  blanks: { value: 'choice', help: 'what a blank does to a stored value: keep (default) or clear' },
  overwrite: { help: 'replace the stored facts that the file contradicts' },
  visibility: {
    value: 'audience',
    help: "who sees what Kanka's export does not mark as private: storyteller (default), watchers or public",
  },
};

/** Matches `parameter=` in a message. Quoted text matches too, so that it can be left as it is. */
const PARAMETER_OR_QUOTATION = new RegExp(
  String.raw`"(?:[^"\\]|\\.)*"|(?<=^| )(${Object.keys(IMPORT_OPTIONS).join('|')})=(true\b)?`,
  'g',
);

/** Converts `dateOrder` to `--date-order`. */
export function toOptionName(parameter: string): string {
  return `--${parameter.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** Rewrites advice such as `onError=skip` in the service's message to `--on-error skip`. */
export function withOptionNames(detail: string): string {
  return detail.replace(PARAMETER_OR_QUOTATION, (quotation, parameter?: string, isFlag?: string) =>
    parameter ? toOptionName(parameter) + (isFlag ? '' : ' ') : quotation,
  );
}
