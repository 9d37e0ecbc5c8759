import { upperFirst } from 'es-toolkit';
import { formatList } from '../../../domain/text/format.js';
import type { FieldContext } from './record-fields.js';
import { fighterIdsOf, type RecordState } from './record-state.js';

export interface RecordNames {
  readonly name: string;
  /** Names the record within a sentence. */
  readonly phrase: string;
}

export function toRecordNames(
  { subject, data }: RecordState,
  { people, kinds }: FieldContext,
): RecordNames {
  const nameOf = (id: string): string => people.get(id)?.name ?? 'someone';
  const described = (phrase: string): RecordNames => ({ name: upperFirst(phrase), phrase });
  switch (subject) {
    case 'character':
      return { name: data.name, phrase: data.name };
    case 'campaign':
    case 'place':
    case 'group':
      return { name: data.name, phrase: `the ${subject} ${data.name}` };
    case 'chronicle':
    case 'entry':
    case 'story-event':
      return { name: data.title, phrase: `the ${subject.replace('-', ' ')} "${data.title}"` };
    case 'deed':
      return described(kinds.rulesFor(data.facts).describe(data.facts, nameOf));
    case 'duel':
      return described(`the duel of ${formatList(fighterIdsOf(data).map(nameOf))}`);
    case 'report':
      return described(`a report of the beheading of ${nameOf(data.victimId)}`);
    case 'relationship':
      return described(
        `the relationship of ${nameOf(data.characterId)} and ${nameOf(data.otherId)}`,
      );
  }
}
