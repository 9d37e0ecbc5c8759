import type { Group } from '../../../modules/groups/group.dto.js';
import type { PageContent } from '../page-model.js';
import * as build from './builders.js';

export function groupPage(group: Group, rows: number): PageContent {
  const members = build.table(
    build.wholeList(group.members),
    rows,
    {
      Member: ({ character }) => build.linkTo('character', character),
    },
    {
      Role: ({ role }) => role,
      From: ({ from }) => from?.label ?? null,
      To: ({ to }) => to?.label ?? null,
    },
  );
  return {
    ...build.link('group', group),
    aliases: [],
    infobox: build.valueField('Members', group.memberCount),
    blocks: [
      ...build.section('Description', build.prose(group, 'description', rows)),
      ...build.section('Members', members),
    ],
  };
}
