import cliProgress from 'cli-progress';

/** Work that is over sooner shows nothing. */
const QUIET_MS = 1000;
const PLAIN_LINE_MS = 5000;

/** Shows long work on stderr: as a bar on a terminal, and elsewhere as a line now and then. */
export class Progress {
  private readonly startedAt = Date.now();
  private done = 0;
  private total: number | undefined;

  private constructor(private label: string) {}

  static async during<Result>(
    label: string,
    work: (progress: Progress) => Promise<Result>,
  ): Promise<Result> {
    const progress = new Progress(label);
    const bar = new cliProgress.SingleBar({
      format: (options) => progress.line(options),
      barsize: 24,
      clearOnComplete: process.stderr.isTTY,
      linewrap: true,
      noTTYOutput: true,
      notTTYSchedule: PLAIN_LINE_MS,
    });
    const quiet = setTimeout(() => bar.start(1, 0), QUIET_MS);
    try {
      return await work(progress);
    } finally {
      clearTimeout(quiet);
      bar.stop();
    }
  }

  /** A stage with no `total` shows only the time. */
  begin(label: string, total?: number): void {
    this.label = label;
    this.total = total;
    this.done = 0;
  }

  advance(amount: number): void {
    this.done += amount;
  }

  /** Passes bytes through, and counts them. */
  async *counting(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      yield chunk;
      this.advance(chunk.length);
    }
  }

  private line(options: cliProgress.Options): string {
    const time = `${Math.floor((Date.now() - this.startedAt) / 1000)} s`;
    if (!this.total) return `${this.label}, ${time}`;
    const share = this.done / this.total;
    const bar = process.stderr.isTTY ? ` [${cliProgress.Format.BarFormat(share, options)}]` : '';
    return `${this.label}${bar} ${Math.floor(share * 100)}%, ${time}`;
  }
}
