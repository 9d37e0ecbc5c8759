export type PrintLine = (stream: 'log' | 'error', line: string) => void;

const ACTIONS = {
  created: { done: 'Created', planned: 'Would create' },
  updated: { done: 'Updated', planned: 'Would update' },
  moved: { done: 'Moved', planned: 'Would move' },
  takenDown: { done: 'Took down', planned: 'Would take down' },
} as const;

/** Counts changes, and prints each at once, so that an interrupted run has reported its work. */
export class SyncReport {
  unchanged = 0;
  skipped = 0;
  private readonly counts = { created: 0, updated: 0, moved: 0, takenDown: 0 };

  constructor(
    private readonly dryRun: boolean,
    private readonly print: PrintLine,
  ) {}

  get isEmpty(): boolean {
    return this.skipped === 0 && Object.values(this.counts).every((count) => count === 0);
  }

  add(action: keyof typeof ACTIONS, title: string): void {
    this.counts[action] += 1;
    this.print('log', `${ACTIONS[action][this.dryRun ? 'planned' : 'done']} ${title}`);
  }

  skip(title: string, cause: string): void {
    this.skipped += 1;
    this.print('error', `Skipped ${title}: ${cause}`);
  }

  /** For what the target does not allow, which is no failure of the run. */
  leaveOut(what: string, cause: string): void {
    this.print('error', `Left out ${what}: ${cause}`);
  }

  summarize(): void {
    const { created, updated, moved, takenDown } = this.counts;
    const counts = `${created} created, ${updated} updated, ${moved} moved, ${takenDown} taken down, ${this.unchanged} unchanged, ${this.skipped} skipped.`;
    this.print('log', this.dryRun ? `Dry run, nothing written: ${counts}` : counts);
  }
}
