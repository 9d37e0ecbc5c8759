import type { CharacterState } from '../../rules/character-state.js';
import { charactersIn } from '../deed.js';
import { DeedIndex } from '../placing/deed-index.js';
import type { StoredDeed } from '../timeline-source.js';

/** Judged deeds in memory, indexed as the tables are. */
export class InMemoryDeedStore {
  private readonly rows = new Map<string, StoredDeed>();
  private readonly index = new DeedIndex();
  /** Each character's deeds, in timeline order. */
  private readonly lives = new Map<string, StoredDeed[]>();

  find(id: string): StoredDeed | undefined {
    return this.rows.get(id);
  }

  under(index: 'landmarks' | 'followers' | 'kinds', key: string): StoredDeed[] {
    return [...(this.index[index].get(key) ?? [])].flatMap((id) => this.rows.get(id) ?? []);
  }

  lifeOf(character: string): readonly StoredDeed[] {
    return this.lives.get(character) ?? [];
  }

  lifeFrom(character: string, position: string): StoredDeed[] {
    const life = this.lifeOf(character);
    return life.slice(countBefore(life, position));
  }

  stateBefore(character: string, position: string): CharacterState | undefined {
    const life = this.lifeOf(character);
    return life[countBefore(life, position) - 1]?.states[character];
  }

  /** Replaces the deed `id` with `row`, or removes it if `row` is undefined. */
  set(id: string, row: StoredDeed | undefined): void {
    const old = this.rows.get(id);
    if (old) this.remove(old);
    if (row) this.add(row);
  }

  private add(row: StoredDeed): void {
    const { deed } = row;
    this.rows.set(deed.id, row);
    this.index.add(deed);
    for (const character of charactersIn(deed)) {
      const life = this.lives.get(character) ?? [];
      life.splice(countBefore(life, deed.position), 0, row);
      this.lives.set(character, life);
    }
  }

  private remove(row: StoredDeed): void {
    const { deed } = row;
    this.rows.delete(deed.id);
    this.index.remove(deed);
    for (const character of charactersIn(deed)) {
      const life = this.lives.get(character) ?? [];
      life.splice(life.indexOf(row, countBefore(life, deed.position)), 1);
    }
  }
}

function countBefore(life: readonly StoredDeed[], position: string): number {
  let [low, high] = [0, life.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((life[middle]?.deed.position ?? position) < position) low = middle + 1;
    else high = middle;
  }
  return low;
}
