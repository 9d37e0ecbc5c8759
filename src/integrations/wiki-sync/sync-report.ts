import { printable } from '../../cli/terminal/print.js';

const ACTIONS = {
  created: { done: 'Created', planned: 'Would create' },
  updated: { done: 'Updated', planned: 'Would update' },
  moved: { done: 'Moved', planned: 'Would move' },
  takenDown: { done: 'Took down', planned: 'Would take down' },
} as const;

/** Tells of each change as it is made, so that a run that is cut short has said what it did. */
export class Tally {
  unchanged = 0;
  skipped = 0;
  private readonly counts = { created: 0, updated: 0, moved: 0, takenDown: 0 };

  constructor(private readonly dryRun: boolean) {}

  get isEmpty(): boolean {
    return this.skipped === 0 && Object.values(this.counts).every((count) => count === 0);
  }

  add(action: keyof typeof ACTIONS, title: string): void {
    this.counts[action] += 1;
    say('log', `${ACTIONS[action][this.dryRun ? 'planned' : 'done']} ${title}`);
  }

  skip(title: string, cause: string): void {
    this.skipped += 1;
    say('error', `Skipped ${title}: ${cause}`);
  }

  summarize(): void {
    const { created, updated, moved, takenDown } = this.counts;
    const counts = `${created} created, ${updated} updated, ${moved} moved, ${takenDown} taken down, ${this.unchanged} unchanged, ${this.skipped} skipped.`;
    say('log', this.dryRun ? `Dry run, nothing written: ${counts}` : counts);
  }
}

/** Prints a line, over the progress bar if one is drawn. */
export function say(stream: 'log' | 'error', line: string): void {
  if (process.stderr.isTTY) {
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
  }
  console[stream](printable(line));
}
