import { groupBy, uniqBy } from 'es-toolkit';
import { atLevel, type Secrecy } from '../../../domain/visibility.js';
import { LIMITS } from '../../../platform/limits.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import { quote } from '../../import-export/file-problems.js';
import type { KankaEntity, Privacy } from '../reading/parse-entity.js';
import type { KankaImportContext } from './kanka-import-context.js';
import { shorten } from './kanka-item.js';

/** A character's part in a group or a story event, as Kanka has it. */
export interface KankaRole extends Privacy {
  readonly entity: KankaEntity;
  readonly role: string;
  /** True if Kanka may hide it. It then comes in hidden, and afterwards stays as it is here. */
  readonly mayBePrivate?: boolean;
}

export interface Role extends Secrecy {
  readonly character: string;
  readonly role: string | null;
}

export interface RoleEdits<Stored> {
  /** Each stored role that Kanka has too, and what it becomes. */
  readonly amended: Map<Stored, Stored>;
  readonly added: Role[];
}

/**
 * Lists the members of a group, or the people of a story event, that Kanka's file adds or changes.
 * It removes none, and adds none once the record has `limit`.
 */
export function mergeRoles<Stored extends Role>(
  context: KankaImportContext,
  change: ItemChange,
  owner: { id: string; name: string },
  stored: readonly Stored[],
  given: readonly KankaRole[],
  limit: number,
): RoleEdits<Stored> {
  const { history, omissions, visibility } = context;
  const edits: RoleEdits<Stored> = { amended: new Map(), added: [] };
  const storedByCharacter = groupBy(stored, ({ character }) => character);
  for (const [character, all] of Object.entries(groupByCharacter(context, change, given))) {
    const own = storedByCharacter[character] ?? [];
    // Of two that have one role, the private one decides.
    const roles = uniqBy(
      all.toSorted((a, b) => Number(b.isPrivate) - Number(a.isPrivate)),
      ({ role }) => role,
    );
    const unmatched = own.filter((one) => !roles.some(({ role }) => role === (one.role ?? '')));
    for (const one of roles) {
      const same = own.filter(({ role }) => (role ?? '') === one.role);
      const wasHere = history.had('role', owner.id, `${character} ${one.role}`);
      // A role that was never here is a new wording in Kanka. One that was has been reworded here.
      const matches = same.length > 0 ? same : unmatched.splice(0, 1);
      for (const before of matches) {
        const role = wasHere ? before.role : one.role || before.role;
        // Only what Kanka itself shows is ever revealed.
        const isStated = one.isPrivate || (!one.mayBePrivate && (role ?? '') === one.role);
        const level = isStated
          ? visibility.merge(owner, one, before.visibility)
          : before.visibility;
        edits.amended.set(before, { ...before, role, visibility: level });
      }
      if (matches.length > 0) continue;
      const which = `${quote(one.entity.name)} in ${quote(owner.name)}`;
      if (wasHere) omissions.addRemoved(which);
      else if (stored.length + edits.added.length >= limit) {
        omissions.add(`the people past the first ${limit}`, which);
      } else {
        if (one.mayBePrivate && !one.isPrivate) visibility.noteUnstated(owner);
        const level = one.mayBePrivate ? 'storyteller' : visibility.of(one);
        edits.added.push({ character, role: one.role || null, ...atLevel(level) });
      }
    }
  }
  return edits;
}

/** A role is as private as its character, and is dropped with one who was not imported. */
function groupByCharacter(
  context: KankaImportContext,
  change: ItemChange,
  given: readonly KankaRole[],
): Record<string, KankaRole[]> {
  const imported = given.flatMap((one) => {
    const character = context.findCharacter(one.entity)?.id;
    if (!character) return [];
    change.neededCharacters.push(character);
    const role = shorten(change, 'A role', one.role, LIMITS.nameLength);
    return { ...one, character, role, isPrivate: one.isPrivate || one.entity.isPrivate };
  });
  return groupBy(imported, ({ character }) => character);
}
