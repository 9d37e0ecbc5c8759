import { SPREADSHEET_TYPES } from '../import-export/import-export.dto.js';
import type { OfferedType } from '../import-export/outline.dto.js';
import type { CellKind } from './cell-kinds.js';
import { hasColumn, listColumns } from './columns.js';

/** What each kind of cell takes. */
const BY_KIND: Record<CellKind, string> = {
  line: 'A few words.',
  reason: 'Why it stands, though it breaks a rule.',
  prose: 'A text of any length.',
  slug: 'The short name in its web address. It tells namesakes apart.',
  name: 'The name of the character in this row.',
  character: 'The name of one character.',
  place: 'The name of a place.',
  group: 'The name of a group.',
  characters: 'The names of one or more characters.',
  groups: 'The clans or other groups that they belong to.',
  sources: 'Where you have this from, parted by semicolons.',
  aliases: 'Other names, parted by commas or semicolons.',
  tags: 'Labels of your own, parted by commas.',
  date: 'A date, such as 1536, c. 900 BC or 7 March 1985.',
  flag: 'Yes or no.',
  latitude: 'Degrees north or south, such as 56.87.',
  longitude: 'Degrees east or west, such as -5.44.',
  kind: 'Immortal, pre-immortal or mortal.',
  publicKind: '“Mortal”, for an immortal who passes as one.',
  visibility: 'Who sees this part of the row: public, watchers or storyteller.',
  confidence: 'How sure the author is, in words or as a percentage.',
  ending: 'Whether it was a death, a beheading or a First Death.',
  field: 'A value of your own.',
};

/** The columns of which the name and the kind of cell do not say enough. */
const BY_NAME = new Map(
  Object.entries({
    visibility: 'Who sees the row: public, watchers or storyteller.',
    knownTo: 'The characters whose players know this secret.',
    hiddenNames: 'The names in this row that are to stay secret.',
    storytellerNotes: 'Notes that only the Storyteller reads.',
    firstDeath: 'The date on which they first died, and woke immortal.',
    victim: 'Who lost their head.',
    victor: 'Who took the head. A blank is someone unknown.',
    partners: 'Who helped the victor.',
    bystanders: 'Who stood near, perhaps with a distance: Brenda (40 m).',
    ranged: 'Yes, if the victor struck from a distance.',
    origin: 'Where they come from.',
    affiliation: 'The side that they are on.',
    parent: 'The larger place that it lies in.',
    subject: 'The character whom the entry is about.',
    diary: 'Yes, if the entry belongs in its subject’s own diary.',
    other: 'The second character of the two.',
    type: 'What sort it is, in a word or two.',
    inverseType: 'What the relationship is called from the other side.',
    entryKey: 'Tells apart entries with the same subject, date and title.',
    eventKey: 'Tells apart events that are otherwise alike.',
  }),
);

export function describeTypes(): OfferedType[] {
  return SPREADSHEET_TYPES.map((type) => ({
    type,
    keepsColumns: hasColumn(type, 'tags'),
    columns: listColumns(type).map(([name, { holds, required = false }]) => ({
      name,
      description: BY_NAME.get(name) ?? BY_KIND[holds],
      required,
      repeatable: holds === 'visibility',
    })),
  }));
}
