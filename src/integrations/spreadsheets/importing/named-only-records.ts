import { mostOpen, mostSecret, type Visibility } from '../../../domain/visibility.js';
import type { ImportDraft } from '../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';

interface Naming {
  readonly change: ItemChange;
  /** Who sees what the row describes. */
  readonly visibility: Visibility;
  /** The id of the record that the row is about. The row is hidden along with that record. */
  readonly subject: string;
  readonly ids: readonly (string | null | undefined)[];
}

/**
 * Decides who sees the characters, places and groups that a file creates by naming them, with no row of
 * their own. Each is as secret as the most open accepted row that names it.
 */
export class NamedOnlyRecords {
  private readonly namings: Naming[] = [];
  private readonly hiddenNames: [name: string, visibility: Visibility][] = [];
  private floor: Visibility = 'public';

  constructor(private readonly draft: ImportDraft) {}

  /** Notes that a row names its subject, and the records with these `ids`. */
  add(change: ItemChange, visibility: Visibility, subject: string, ids: Naming['ids']): void {
    this.namings.push({ change, visibility, subject, ids });
  }

  /** Keeps the records with these names at least this secret, whichever rows name them. */
  hide(names: readonly string[] | null | undefined, visibility: Visibility = 'storyteller'): void {
    for (const name of names ?? []) this.hiddenNames.push([name, visibility]);
  }

  hideAll(): void {
    this.floor = 'storyteller';
  }

  /** Call this once every row is written. */
  settle(): void {
    const { characters, places, groups } = this.draft;
    const floors = this.findFloors();
    const floorOf = (id: string): Visibility =>
      this.isNamedOnly(id)
        ? (floors.get(id) ?? this.floor)
        : (characters.get(id)?.visibility ?? 'public');
    const levels = new Map<string, Visibility>();
    for (const { change, visibility, subject, ids } of this.namings) {
      if (change.failed) continue;
      for (const id of [subject, ...ids]) {
        if (!id || !this.isNamedOnly(id)) continue;
        const level = mostSecret(visibility, floorOf(subject), floorOf(id));
        levels.set(id, mostOpen(level, levels.get(id) ?? level));
      }
    }
    for (const [id, visibility] of levels) {
      const [character, place, group] = [characters.get(id), places.get(id), groups.get(id)];
      if (character) characters.changed.set(id, { ...character, visibility });
      if (group) groups.changed.set(id, { ...group, visibility });
      if (place) places.changed.set(id, { ...place, visibility });
    }
  }

  private findFloors(): Map<string, Visibility> {
    const { characters, places, groups } = this.draft;
    const floors = new Map<string, Visibility>();
    for (const [name, visibility] of this.hiddenNames) {
      for (const { id } of [characters, places, groups].flatMap((index): { id: string }[] =>
        index.findMatches(name),
      )) {
        floors.set(id, mostSecret(visibility, floors.get(id) ?? this.floor));
      }
    }
    return floors;
  }

  private isNamedOnly(id: string): boolean {
    return this.draft.origins.get(id)?.isOwnItem === false;
  }
}
