import { capitalize, pick } from 'es-toolkit';
import type { Reference } from '../../../core/api/fields/reference.js';
import type { PageContent, RecordPageType } from '../page-model.js';
import * as build from './builders.js';

/** The index lists only names, so its lists can be this many times as long as other pages'. */
export const INDEX_ROWS_FACTOR = 5;

export type IndexList = readonly [RecordPageType, build.PartialList<Reference>];

export function indexPage(campaign: Reference, lists: IndexList[], rows: number): PageContent {
  const heading = (type: string): string => `${capitalize(type)}s`;
  return {
    type: 'campaign',
    ...pick(campaign, ['id', 'slug', 'name']),
    aliases: [],
    infobox: lists.flatMap(([type, { total }]) => build.field(heading(type), String(total))),
    blocks: lists.flatMap(([type, records]) =>
      build.section(
        heading(type),
        build.truncated(records, rows * INDEX_ROWS_FACTOR, (shown) => [
          { kind: 'list', items: shown.map((record) => build.linkTo(type, record)) },
        ]),
      ),
    ),
  };
}
