import { countBy, lowerCase, sumBy, upperFirst } from 'es-toolkit';
import type { RevisionCause } from '../../core/event-store/revisions/revision-header.js';
import type { Action, OutlineGroup } from '../../core/event-store/revisions/revision-outline.js';
import { formatCount, formatList } from '../../domain/text/format.js';
import type { Visibility } from '../../domain/visibility.js';
import type { RecordChange } from './records/record-change.js';

export interface RevisionContent {
  readonly cause: RevisionCause | null;
  readonly outline: readonly OutlineGroup[];
  /** The changes to the records that the outline names, in its order. */
  readonly changes: readonly RecordChange[];
  /** The type of the record that the write was asked to delete, even if the outline leaves it out. */
  readonly deletedType?: string;
}

/** A write that was taken back. `depth` counts the undos since, so an even one puts it back. */
export interface UndoneContent extends RevisionContent {
  readonly depth: number;
}

const MOST_FIELDS_NAMED = 3;

const NOUNS: Partial<Record<string, readonly [one: string, many?: string]>> = {
  entry: ['entry', 'entries'],
  'first-death': ['First Death'],
  gathering: ['Gathering'],
  prize: ['claim to the Prize', 'claims to the Prize'],
};

/** The fields whose names do not read as nouns. */
const FIELD_NOUNS: Partial<Record<string, string>> = {
  add: 'amounts',
  after: 'order',
  born: 'date of birth',
  fields: 'custom fields',
  from: 'start',
  holyGround: 'holy ground status',
  knownTo: 'audience',
  openSheets: 'access to sheets',
  other: 'other side',
  ownDice: 'real dice',
  present: 'present date',
  public: 'public access',
  storytellerNotes: "Storyteller's notes",
  to: 'end',
  until: 'end',
};

const AUDIENCES: Record<Visibility, string> = {
  public: 'public',
  watchers: "the Watchers' secret",
  storyteller: "the Storyteller's secret",
};

const CREATING_VERBS: Partial<Record<string, string>> = {
  campaign: 'made',
  chronicle: 'opened',
  deed: 'recorded',
  duel: 'opened',
  entry: 'wrote',
  report: 'filed',
};

/** One sentence that says what a revision did. `undone` has the writes that it undid or redid. */
export function summarize(content: RevisionContent, undone: readonly UndoneContent[]): string {
  if (undone.length === 0) return `${upperFirst(describe(content))}.`;
  const isBatch = content.cause?.type === 'batch' && listWritten(content).length > 0;
  const batch = isBatch ? `, in a batch that ${describeCounts(listWritten(content), 'added')}` : '';
  return `${upperFirst(describeUndos(undone))}${batch}.`;
}

function describeUndos(undone: readonly UndoneContent[]): string {
  const verbOf = ({ depth }: UndoneContent): string => (depth % 2 === 0 ? 'redid' : 'undid');
  const [only] = undone;
  if (only && undone.length === 1) {
    const noun = only.cause?.type === 'batch' ? 'batch' : 'revision';
    return `${verbOf(only)} the ${noun} that ${describe(only)}`;
  }
  const counts = Object.entries(countBy(undone, verbOf));
  return formatList(counts.map(([verb, count]) => `${verb} ${formatCount(count, 'revision')}`));
}

function listWritten({ outline }: RevisionContent): OutlineGroup[] {
  return outline.filter(({ action }) => action !== 'rejudged');
}

function describe(content: RevisionContent): string {
  const { cause, changes } = content;
  if (cause?.type === 'fork') return 'made this campaign as a fork';
  const written = listWritten(content);
  if (cause?.type === 'import' && written.length > 0) return describeCounts(written, 'imported');
  // A write saves some records as they were, such as a character whose First Death it amends.
  const main = changes.find(({ record }) => record.fields.length > 0) ?? changes[0];
  if (!main) return describeUnlisted(content);
  const isSingle =
    cause?.type === 'batch'
      ? sumBy(written, ({ count }) => count) <= 1
      : (written[0]?.count ?? 0) <= 1;
  return isSingle ? describeChange(main, changes) : describeCounts(written, 'added');
}

function describeUnlisted({ deletedType }: RevisionContent): string {
  if (!deletedType) return 'changed only records that are no longer there';
  return `deleted ${/^[aeiou]/.test(deletedType) ? 'an' : 'a'} ${lowerCase(deletedType)}`;
}

function describeCounts(groups: readonly OutlineGroup[], creatingVerb: string): string {
  const verbs: [Action, string][] = [
    ['created', creatingVerb],
    ['updated', 'changed'],
    ['deleted', 'removed'],
  ];
  const clauses = verbs.flatMap(([action, verb]) => {
    const counts = groups.filter((group) => group.action === action).map(describeCount);
    return counts.length > 0 ? `${verb} ${formatList(counts)}` : [];
  });
  return clauses.length === 2 ? clauses.join(', and ') : formatList(clauses);
}

function describeCount({ type, count }: OutlineGroup): string {
  const [one, many] = NOUNS[type] ?? [lowerCase(type)];
  return formatCount(count, one, many).replace(/^\d+/, count.toLocaleString('en-GB'));
}

function describeChange(change: RecordChange, all: readonly RecordChange[]): string {
  const { subject, phrase, record } = change;
  switch (record.action) {
    case 'created':
      if (findField(record, 'status')?.after === 'challenged') return `proposed ${phrase}`;
      return `${CREATING_VERBS[subject] ?? 'added'} ${phrase}`;
    case 'deleted':
      return `${subject === 'deed' ? 'retracted' : 'deleted'} ${phrase}`;
    case 'merged':
      return `merged ${phrase} into ${change.intoName}`;
    case 'rejudged':
      return `judged ${phrase} again`;
    case 'updated':
      return describeStep(change, all) ?? describeFields(change);
  }
}

/** Describes what moves a duel or a report on, as opposed to editing it. */
function describeStep(
  { subject, phrase, record }: RecordChange,
  all: readonly RecordChange[],
): string | undefined {
  const after = (name: string): unknown => findField(record, name)?.after;
  if (subject === 'report' && after('status') === 'confirmed') return `confirmed ${phrase}`;
  if (subject === 'report' && after('status') === 'rejected') return `rejected ${phrase}`;
  if (subject !== 'duel') return undefined;
  if (findField(record, 'status')?.before === 'challenged') return `accepted ${phrase}`;
  const isPlayed = after('exchanges') ?? after('awaitedRoll');
  if (!after('outcome')) return isPlayed ? `continued ${phrase}` : undefined;
  const beheading = all.find(
    (other) => other.record.type === 'beheading' && other.record.action === 'created',
  );
  return beheading ? `ended ${phrase} with ${beheading.phrase}` : `ended ${phrase}`;
}

function describeFields({ subject, phrase, record }: RecordChange): string {
  // A slug and a verdict mostly follow from another field.
  const stated = record.fields.filter(({ field }) => field !== 'slug' && field !== 'verdict');
  const fields = stated.length > 0 ? stated : record.fields;
  const [first] = fields;
  if (!first) return `saved ${phrase} with no change`;
  if (fields.length === 1 && first.field === 'visibility')
    return `made ${phrase} ${AUDIENCES[first.after as Visibility]}`;
  if (subject === 'deed') return `amended ${phrase}`;
  if (fields.length === 1 && first.field === 'name') {
    const noun = subject === 'character' ? '' : `the ${subject} `;
    return `renamed ${noun}${String(first.before)} to ${String(first.after)}`;
  }
  if (fields.length > MOST_FIELDS_NAMED) return `changed ${fields.length} fields of ${phrase}`;
  const nouns = fields.map(({ field }) => FIELD_NOUNS[field] ?? lowerCase(field));
  return `changed the ${formatList(nouns)} of ${phrase}`;
}

function findField(
  { fields }: RecordChange['record'],
  name: string,
): RecordChange['record']['fields'][number] | undefined {
  return fields.find(({ field }) => field === name);
}
