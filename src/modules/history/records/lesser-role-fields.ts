import { pick, pickBy } from 'es-toolkit';
import { sameJson } from '../../../domain/json/clone-json.js';
import { secrecyOfVictor, type Secrecy } from '../../../domain/visibility.js';
import { NO_AUTHOR, secrecyOfAuthor } from '../../chronicles/entries/entry.record.js';
import type { FieldValues } from './record-change.js';
import { toFieldValues, type FieldContext } from './record-fields.js';
import type { RecordState } from './record-state.js';

const CHARACTER_FIELDS = ['biography', 'portrait'];
const DUEL_FIELDS = ['status', 'outcome', 'round', 'exchanges', 'awaitedRoll'];
const DEED_FIELDS = [
  'character',
  'victim',
  'victor',
  'type',
  'details',
  'reason',
  'date',
  'place',
  'notes',
];

/**
 * `toFieldValues` for a player or a Watcher. It leaves out what was hidden from them in the `past`
 * state, and also what has been hidden since, which the `present` state tells.
 */
export async function toLesserRoleFields(
  past: RecordState,
  present: RecordState,
  context: FieldContext,
): Promise<FieldValues> {
  if (past.subject === 'campaign' || !context.scope.viewer.sees(past.data)) return {};
  const values = await toFieldValues(withoutLaterSecrets(past, present, context), context);
  switch (past.subject) {
    case 'character':
      return pick(values, CHARACTER_FIELDS);
    case 'duel':
      return pick(values, DUEL_FIELDS);
    case 'deed': {
      // Only the present deed can be masked, so a past value is shown if the viewer still reads it.
      const readable = await toFieldValues(present, context);
      return pickBy(pick(values, DEED_FIELDS), (value, field) => sameJson(value, readable[field]));
    }
    default:
      return values;
  }
}

function withoutLaterSecrets(
  past: RecordState,
  present: RecordState,
  { scope: { viewer }, people }: FieldContext,
): RecordState {
  const isSame = (a: string | null, b: string | null): boolean =>
    people.get(a)?.id === people.get(b)?.id;
  const stillShown = <Link extends Secrecy & { character: string }>(
    links: readonly Link[],
    now: readonly Link[],
  ): Link[] => {
    const hidden = now.filter((link) => !viewer.sees(link));
    return links.filter(({ character }) => {
      const isAlike = (link: Link): boolean => isSame(link.character, character);
      return !hidden.some(isAlike) || now.some((link) => isAlike(link) && viewer.sees(link));
    });
  };

  if (past.subject === 'chronicle' && present.subject === 'chronicle') {
    const watchers = stillShown(past.data.watchers, present.data.watchers);
    return { ...past, data: { ...past.data, watchers } };
  }
  if (past.subject === 'entry' && present.subject === 'entry') {
    const mentions = stillShown(past.data.mentions, present.data.mentions);
    const hidesAuthor =
      !viewer.sees(secrecyOfAuthor(present.data)) &&
      isSame(past.data.authorId, present.data.authorId);
    return { ...past, data: { ...past.data, mentions, ...(hidesAuthor && NO_AUTHOR) } };
  }
  if (past.subject === 'report' && present.subject === 'report') {
    if (viewer.sees(secrecyOfVictor(present.data))) return past;
    return { ...past, data: { ...past.data, victorVisibility: 'storyteller', knownTo: [] } };
  }
  return past;
}
