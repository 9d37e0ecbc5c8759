import { uniq } from 'es-toolkit';
import { isSeenBy } from '../../../../core/slugs/slugs-by-audience.js';
import { seenByAll } from '../../../../domain/visibility.js';
import type {
  Participant,
  StoryEventRecord,
} from '../../../../modules/story-events/story-event.record.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import { ValueMerger } from '../../../import-export/batch/value-merger.js';
import { quote } from '../../../import-export/file-problems.js';
import type { Cells } from '../../columns.js';
import { applySecrecy } from '../../secrecy.js';
import { mergeSet, resolveAll } from './common-cells.js';
import { listPeople, resolvePerson, type ListedPerson } from './listed-people.js';

/** Gives the stored people who stay, given those that all of an event's rows list. Hidden ones always stay. */
export function keepParticipants(
  { characters }: ImportDraft,
  event: StoryEventRecord,
  listed: readonly ListedPerson[],
  merge: ValueMerger,
): readonly Participant[] {
  const isOpen = ({ character, visibility }: Participant): boolean =>
    visibility === 'public' &&
    isSeenBy(event.visibility, characters.get(character)?.visibility ?? 'public');
  const stored = uniq(event.people.filter(isOpen).map(({ character }) => character));
  const given = listed.length > 0 ? listed.map(({ key }) => key) : null;
  const nameOf = (key: string): string =>
    characters.get(key)?.name ?? listed.find((one) => one.key === key)?.name ?? key;
  const kept = merge.list('people', stored, given, nameOf);
  return event.people.filter((person) => !isOpen(person) || kept.includes(person.character));
}

/** Adds or amends the people of one row. `listed` has those of all the event's rows. */
export function addParticipants(
  draft: ImportDraft,
  change: ItemChange,
  event: StoryEventRecord,
  cells: Cells<'story-events'>,
  listed: readonly ListedPerson[],
): readonly Participant[] {
  const knownTo = resolveAll(draft, change, 'personKnownTo', cells.personKnownTo);
  const merge = new ValueMerger(draft.options);
  let { people } = event;
  for (const person of listPeople(draft, cells.people, cells.role)) {
    const character = resolvePerson(draft, change, 'people', person, cells.role !== undefined);
    if (!character) continue;
    const own = people.filter((one) => one.character === character);
    const isListedOnce = (): boolean => listed.filter(({ key }) => key === character).length === 1;
    const before =
      own.find(({ role }) => role === (person.role ?? null)) ??
      (own.length > 0 && (own.length === 1 || !person.role) && isListedOnce() ? own[0] : undefined);
    // A further role of someone who was there in secret would reveal them, so it starts as secret.
    const usual = before ? 'public' : seenByAll(...own).visibility;
    const after = {
      character,
      role: merge.fact('role', before?.role ?? null, person.role, String),
      visibility: applySecrecy(cells.personVisibility, before?.visibility, usual),
      knownTo: mergeSet(before?.knownTo ?? [], knownTo, merge),
    };
    people = before ? people.with(people.indexOf(before), after) : [...people, after];
  }
  merge.reportTo(change, `The event ${quote(event.title)}`);
  return people;
}
