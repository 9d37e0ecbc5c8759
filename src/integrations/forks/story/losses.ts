import { getOrAdd } from '../../../domain/objects.js';
import type { DeedKindRegistry } from '../../../domain/rules/deed-kind-registry.js';
import { formatList } from '../../../domain/text/format.js';
import { describeDeed, type Deed } from '../../../domain/timeline/deed.js';
import { mention, withNames } from '../../../domain/timeline/mention.js';
import { LIMITS } from '../../../platform/limits.js';
import type { Loss, LossGroup } from '../fork.dto.js';
import type { StoryDuel } from './story.js';

/** Counts all that a fork cannot carry over, and lists the first losses of each kind. */
export class Losses {
  private readonly groups = new Map<string, LossGroup>();

  constructor(private readonly kinds: DeedKindRegistry) {}

  /** The loss's texts may have mentions. */
  add(kind: string, loss: Loss): void {
    const group = getOrAdd(this.groups, kind, { kind, count: 0, items: [] });
    if (++group.count <= LIMITS.forkLosses) group.items.push(loss);
  }

  addDeed(deed: Deed, reason: string, kind: string = deed.facts.kind): void {
    this.add(kind, { id: deed.id, summary: describeDeed(this.kinds, deed), reason });
  }

  addSheet(id: string, reason: string): void {
    this.add('sheet', { id, summary: `the sheet of ${mention(id)}`, reason });
  }

  addDuel({ id, fighterIds, date }: StoryDuel, reason: string): void {
    const summary = `the duel of ${formatList(fighterIds.map(mention))} (${date.label})`;
    this.add('duel', { id, summary, reason });
  }

  list(characters: readonly { readonly id: string; readonly name: string }[]): LossGroup[] {
    const names = new Map(characters.map(({ id, name }) => [id, name]));
    const fill = (text: string): string => withNames(text, (id) => names.get(id));
    return [...this.groups.values()].map((group) => ({
      ...group,
      items: group.items.map(({ id, summary, reason }) => ({
        id,
        summary: fill(summary),
        reason: fill(reason),
      })),
    }));
  }
}
