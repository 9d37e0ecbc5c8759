import { once } from 'es-toolkit';
import type { CharacterState } from '../../rules/character-state.js';
import { gameOf } from '../../rules/judge.js';
import { charactersIn, livesIn, type PlacedDeed } from '../deed.js';
import { enforceRules, type EnforcementSettings } from '../enforce-rules.js';
import { InMemoryTimeline } from '../memory/in-memory-timeline.js';
import { byPosition } from '../placing/position.js';
import type { EditResult, TimelineEdit } from '../timeline-edit.js';
import { emptySelection } from '../timeline-source.js';

/** Who is in each Game before the import. */
export interface Roster {
  countMembers(game: number): Promise<number>;
  findMembers(game: number): Promise<string[]>;
}

/** Runs `enforceRules` on an import's edits, with data from memory, so that nothing is stored. */
export class BatchValidator {
  private readonly storedCounts = new Map<number, number>();
  private readonly storedMembers = new Map<number, readonly string[]>();
  /** How many members the accepted edits have added to each Game. */
  private addedCounts = new Map<number, number>();
  private readonly newCharacters: string[] = [];

  constructor(
    private readonly timeline: InMemoryTimeline,
    private readonly roster: Roster,
    private readonly settings: EnforcementSettings,
  ) {}

  /** Throws a Refusal, or else counts the edit's births. The timeline is left as it was. */
  async accept(edit: TimelineEdit, result: EditResult): Promise<void> {
    const addedCounts = this.countsAfter(edit, result);
    const affected = once(() => this.loadAffected(edit, result));
    let applied = false;
    let undo: (() => void) | undefined;
    await enforceRules(this.settings, edit, result, {
      findByKind: async (kind) =>
        (await this.findByKind(kind)).map(
          (deed) => (applied && result.graph.find(deed.id)) || deed,
        ),
      findSurvivors: async (prize) => {
        const characters = await affected();
        // Copying a large edit into memory is costly, so it waits until a Prize needs it.
        if (applied) undo ??= this.timeline.apply(edit, result);
        return this.survivorsAmong(characters, prize);
      },
      countMembers: async (game) => (await this.countStored(game)) + (addedCounts.get(game) ?? 0),
      applyEdit: () => Promise.resolve(void (applied = true)),
    }).finally(() => undo?.());

    this.addedCounts = addedCounts;
    for (const { deed, original } of edit.written) {
      if (deed.facts.kind === 'birth' && !original) this.newCharacters.push(deed.id);
    }
  }

  private countsAfter({ written }: TimelineEdit, result: EditResult): Map<number, number> {
    const { ruleset } = this.settings;
    if (!ruleset.games) return this.addedCounts;
    const counts = new Map(this.addedCounts);
    const count = (state: CharacterState | undefined, step: number): void => {
      const game = state ? gameOf(ruleset, state) : null;
      if (game !== null) counts.set(game, (counts.get(game) ?? 0) + step);
    };
    for (const { deed } of written) {
      if (deed.facts.kind !== 'birth') continue;
      count(result.stored.get(deed.id)?.states[deed.id], -1);
      count(result.outcomes.get(deed.id)?.states[deed.id], 1);
    }
    return counts;
  }

  private async countStored(game: number): Promise<number> {
    const count = this.storedCounts.get(game) ?? (await this.roster.countMembers(game));
    this.storedCounts.set(game, count);
    return count;
  }

  private async findByKind(kind: 'gathering' | 'prize'): Promise<PlacedDeed[]> {
    const deeds = await this.timeline.load({ ...emptySelection(), game: true });
    return deeds.filter(({ facts }) => facts.kind === kind);
  }

  /** Loads the only characters whom the edit can turn into survivors of a Prize. */
  private async loadAffected(edit: TimelineEdit, { graph }: EditResult): Promise<string[]> {
    const affected = new Set(
      [...graph.all(), ...edit.retracted].flatMap((deed) => [
        ...livesIn(deed),
        ...livesIn(graph.original(deed.id) ?? deed),
      ]),
    );
    for (const prize of await this.findByKind('prize')) {
      const { position, games } = graph.find(prize.id) ?? prize;
      const [game] = games;
      if (game === undefined || (position === prize.position && game === prize.games[0])) continue;
      // A Prize that moves may pass any member's First Death or death.
      const members = this.storedMembers.get(game) ?? (await this.roster.findMembers(game));
      this.storedMembers.set(game, members);
      for (const member of [...members, ...this.newCharacters]) affected.add(member);
    }
    await this.timeline.loadLives([...affected].filter((id) => !graph.unstored.has(id)));
    return [...affected];
  }

  /** The in-memory counterpart of the SQL condition `outlives`. */
  private survivorsAmong(characters: readonly string[], prize: PlacedDeed): string[] {
    const births = characters.flatMap((id) => {
      const life = this.timeline.store.lifeOf(id);
      const waking = life.find(({ states }) => states[id]?.kind === 'immortal');
      const [state, last] = [waking?.states[id], life.at(-1)?.deed];
      if (!waking || !state || !last || charactersIn(prize).includes(id)) return [];
      const playing = prize.games.some((game) => game === gameOf(this.settings.ruleset, state));
      const dead = last.dies.includes(id) && last.position <= prize.position;
      return playing && !dead && waking.deed.position < prize.position ? (life[0]?.deed ?? []) : [];
    });
    return births.sort(byPosition).map(({ id }) => id);
  }
}
