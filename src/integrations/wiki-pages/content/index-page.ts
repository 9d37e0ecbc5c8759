import { pick } from 'es-toolkit';
import type { Reference } from '../../../core/api/fields/reference.js';
import type { InfoboxLabel, PageContent, RecordPageType } from '../page-model.js';
import * as build from './builders.js';

/** The index lists only names, so its lists can be this many times as long as other pages'. */
export const INDEX_ROWS_FACTOR = 5;

const HEADINGS: Record<RecordPageType, InfoboxLabel> = {
  character: 'Characters',
  place: 'Places',
  group: 'Groups',
  'story-event': 'Story events',
  chronicle: 'Chronicles',
};

export type IndexList = readonly [RecordPageType, build.PartialList<Reference>];

export function indexPage(campaign: Reference, lists: IndexList[], rows: number): PageContent {
  return {
    type: 'campaign',
    ...pick(campaign, ['id', 'slug', 'name']),
    aliases: [],
    infobox: lists.flatMap(([type, { total }]) => build.valueField(HEADINGS[type], total)),
    blocks: lists.flatMap(([type, records]) =>
      build.section(
        HEADINGS[type],
        build.list(records, rows * INDEX_ROWS_FACTOR, (record) => build.linkTo(type, record)),
      ),
    ),
  };
}
