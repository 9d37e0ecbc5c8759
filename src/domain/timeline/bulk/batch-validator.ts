import { gameOf } from '../../rules/judge.js';
import type { Ruleset } from '../../rules/ruleset.js';
import { ThreeRules } from '../../rules/three-rules.js';
import { charactersIn, livesIn, type PlacedDeed, type States } from '../deed.js';
import { assertNoNewBreach, named } from '../../../core/timeline/enforcer.js';
import { assertRoom, joinedIn, type Games } from '../../../core/timeline/games.js';
import type { InMemoryTimeline } from '../memory/in-memory-timeline.js';
import { byPosition } from '../placing/position.js';
import type { EditResult, TimelineEdit } from '../timeline-edit.js';
import { emptySelection } from '../timeline-source.js';

export type Roster = Pick<Games, 'membersOf' | 'playersOf'>;

/** Refuses what `Enforcer` and `Games` would, but from a copy in memory, so nothing is stored. */
export class BatchValidator {
  private readonly members = new Map<number, number>();
  private readonly players = new Map<number, readonly string[]>();
  private readonly newcomers: string[] = [];

  constructor(
    private readonly mirror: InMemoryTimeline,
    private readonly roster: Roster,
    private readonly ruleset: Ruleset,
    private readonly strict: boolean,
  ) {}

  /** Throws a Refusal, or else counts the revision's births. The mirror is left as it was. */
  async admit(revision: TimelineEdit, revised: EditResult): Promise<void> {
    if (this.strict) {
      assertNoNewBreach(revision, revised);
      await this.assertNoDispute(revision, revised);
    }
    await this.seat(revision, revised);
    for (const { deed, original } of revision.written) {
      if (deed.facts.kind === 'birth' && !original) this.newcomers.push(deed.id);
    }
  }

  private async seat(revision: TimelineEdit, revised: EditResult): Promise<void> {
    const { ruleset, members, roster } = this;
    if (!ruleset.games) return;
    const counts = new Map<number, number>();
    const count = async (id: string, states: States | undefined, step: number): Promise<void> => {
      const game = gameOf(ruleset, states?.[id] ?? { sheet: null });
      if (game === null) return;
      if (!members.has(game)) members.set(game, await roster.membersOf(game));
      counts.set(game, (counts.get(game) ?? members.get(game) ?? 0) + step);
    };
    for (const { deed } of revision.written) {
      if (deed.facts.kind !== 'birth') continue;
      await count(deed.id, revised.stored.get(deed.id)?.states, -1);
      await count(deed.id, revised.outcomes.get(deed.id)?.states, 1);
    }
    for (const [game, pointer] of joinedIn(ruleset, revision, revised)) {
      assertRoom(ruleset, game, counts.get(game) ?? 0, pointer);
    }
    for (const [game, total] of counts) members.set(game, total);
  }

  private async assertNoDispute(revision: TimelineEdit, revised: EditResult): Promise<void> {
    const { mirror } = this;
    const { graph } = revised;
    const game = await mirror.load({ ...emptySelection(), game: true });
    const prizes = game.filter(({ facts }) => facts.kind === 'prize');
    if (prizes.length === 0) return;

    const reached = [...graph.all(), ...revision.retracted];
    const suspects = new Set(
      reached.flatMap((deed) => [...livesIn(deed), ...livesIn(graph.original(deed.id) ?? deed)]),
    );
    for (const prize of prizes) {
      const { position, games } = graph.find(prize.id) ?? prize;
      if (position === prize.position && games[0] === prize.games[0]) continue;
      // A Prize that moves may pass anyone's waking or death.
      for (const player of await this.playersOf(games)) suspects.add(player);
    }
    await mirror.know([...suspects].filter((id) => !graph.unstored.has(id)));

    const before = prizes.map((prize) => new Set(this.outliving(prize, suspects)));
    const undo = mirror.take(revision, revised);
    const added = prizes.map((prize, index) =>
      this.outliving(graph.find(prize.id) ?? prize, suspects).filter(
        (id) => !before[index]?.has(id),
      ),
    );
    undo();
    for (const survivors of added) ThreeRules.assertNoDispute(named(survivors));
  }

  private async playersOf([game]: readonly number[]): Promise<string[]> {
    if (game === undefined) return [];
    const stored = this.players.get(game) ?? (await this.roster.playersOf(game));
    this.players.set(game, stored);
    return [...stored, ...this.newcomers];
  }

  /** What `outlives` says in SQL. In order of birth. */
  private outliving(prize: PlacedDeed, suspects: ReadonlySet<string>): string[] {
    const births = [...suspects].flatMap((id) => {
      const life = this.mirror.shelf.lifeOf(id);
      const waking = life.find(({ states }) => states[id]?.kind === 'immortal');
      const [state, last] = [waking?.states[id], life.at(-1)?.deed];
      if (!waking || !state || !last || charactersIn(prize).includes(id)) return [];
      const playing = prize.games.some((game) => game === gameOf(this.ruleset, state));
      const dead = last.dies.includes(id) && last.position <= prize.position;
      return playing && !dead && waking.deed.position < prize.position ? (life[0]?.deed ?? []) : [];
    });
    return births.sort(byPosition).map(({ id }) => id);
  }
}
