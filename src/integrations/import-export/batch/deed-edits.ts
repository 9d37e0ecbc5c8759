import { pick } from 'es-toolkit';
import { annotationsOf } from '../../../domain/annotations.js';
import { UNKNOWN_DATE } from '../../../domain/dates/story-date.js';
import type { Deed } from '../../../domain/timeline/deed.js';
import type { ChangedRecord } from '../import-report.dto.js';
import type { ImportDraft } from './import-draft.js';
import type { ItemChange } from './item-change.js';

/** A stored record or deed, before and after one item. */
export interface Edit {
  readonly record: ChangedRecord;
  readonly before: object;
  readonly after: object;
}

/** A birth gives no edit, since it only repeats its character's values. */
export function toDeedEdits(draft: ImportDraft, change: ItemChange): Edit[] {
  const written = [...change.written, ...change.annotated].flatMap(({ original, deed }) => [
    ...toCharacterEdit(draft, deed, original, deed),
    ...(original ? toAmendment(draft, original, deed) : []),
  ]);
  return [...written, ...change.retracted.flatMap((deed) => toCharacterEdit(draft, deed, deed))];
}

/** What a file of characters says of a death or a First Death is reported as part of the character. */
function toCharacterEdit(draft: ImportDraft, { facts }: Deed, before?: Deed, after?: Deed): Edit[] {
  if (facts.kind !== 'first-death' && facts.kind !== 'death') return [];
  const character = draft.characters.stored.get(facts.character);
  if (!character) return [];
  const toFields = (deed?: Deed): object => {
    const visibility = before && after ? deed?.visibility : undefined;
    return facts.kind === 'death'
      ? { ...toDeathFields(deed), deathVisibility: visibility }
      : { firstDeath: deed?.date, firstDeathVisibility: visibility };
  };
  const record = { kind: 'character', id: character.id, name: character.name } as const;
  return [{ record, before: toFields(before), after: toFields(after) }];
}

function toDeathFields(deed?: Deed): object {
  const facts = deed?.facts.kind === 'death' ? deed.facts : undefined;
  const { cause = null, killer = null } = facts ?? {};
  return { died: deed?.date, causeOfDeath: cause, killer, placeOfDeath: deed?.place ?? null };
}

function toAmendment({ characters }: ImportDraft, before: Deed, after: Deed): Edit[] {
  const { id, facts } = after;
  if (facts.kind !== 'beheading' && facts.kind !== 'death' && facts.kind !== 'first-death')
    return [];
  const name = characters.get('victim' in facts ? facts.victim : facts.character)?.name ?? '';
  const record = { kind: facts.kind, id, name };
  return [{ record, before: toOwnFields(before), after: toOwnFields(after) }];
}

function toOwnFields(deed: Deed): object {
  const { facts, place, notes, visibility, victorVisibility, knownTo, override } = deed;
  const details = { knownTo, ...annotationsOf(deed) };
  if (facts.kind === 'first-death') {
    return { place, ...pick(facts, ['manner', 'violent']), notes, ...details };
  }
  if (facts.kind !== 'beheading') return { notes, killerVisibility: victorVisibility, ...details };
  const date = deed.date.value === UNKNOWN_DATE.value ? null : deed.date;
  const victor = facts.victor ?? (facts.victorUnknown ? null : 'nobody');
  const others = pick(facts, ['holyGround', 'partners', 'bystanders', 'ranged']);
  return {
    victor,
    date,
    place,
    ...others,
    override,
    notes,
    visibility,
    victorVisibility,
    ...details,
  };
}
