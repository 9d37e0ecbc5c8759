import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import { nameKey } from '../../../import-export/batch/name-index.js';
import { quote } from '../../../import-export/file-problems.js';
import { mentionsSecrecy } from '../../reading/secrecy-headers.js';
import type { ListCell } from './common-cells.js';

const WITH_ROLE = /^(.+) \(([^()]+)\)$/;

/** A member of a group, or a person in a story event, as a row lists them. */
export interface ListedPerson {
  readonly name: string;
  /** The id of the character, if the draft has them, or else a key of the name. */
  readonly key: string;
  readonly role: string | null | undefined;
}

/** In a file with no column of roles, `Ada (host)` has one, unless that is a character's name. */
export function listPeople(
  { characters }: ImportDraft,
  names: ListCell,
  role: ListedPerson['role'],
): ListedPerson[] {
  return (names ?? []).map((text) => {
    const mayHaveRole = role === undefined && characters.findMatches(text).length === 0;
    const [, name = text, ownRole = role] = (mayHaveRole && WITH_ROLE.exec(text)) || [];
    return { name, key: characters.findMatches(name)[0]?.id ?? nameKey(name), role: ownRole };
  });
}

/** Gives the character's id. */
export function resolvePerson(
  draft: ImportDraft,
  change: ItemChange,
  field: 'members' | 'people',
  { name, role }: ListedPerson,
  hasRoleColumn: boolean,
): string | undefined {
  if (role && !hasRoleColumn && mentionsSecrecy(role)) {
    const column = field === 'members' ? 'member visibility' : 'person visibility';
    const detail = `${quote(role)} may mean that ${name} is listed in secret. Give them a row of their own, with a "${column}".`;
    return change.fail(field, 'unclear-secrecy', detail);
  }
  return draft.resolveCharacter(change, field, name)?.id;
}
