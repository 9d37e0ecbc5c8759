import cliProgress from 'cli-progress';

/** Nothing is shown for work that ends sooner than this. */
const SHOW_AFTER_MS = 1000;
const PLAIN_LINE_MS = 5000;

/** Shows progress on stderr: as a bar on a terminal, and otherwise as an occasional line. */
export class ProgressBar {
  private readonly startedAt = Date.now();
  private done = 0;
  private total: number | undefined;

  private constructor(private label: string) {}

  static async showDuring<Result>(
    label: string,
    work: (progress: ProgressBar) => Promise<Result>,
  ): Promise<Result> {
    const progress = new ProgressBar(label);
    const bar = new cliProgress.SingleBar({
      format: (options) => progress.format(options),
      barsize: 24,
      clearOnComplete: process.stderr.isTTY,
      linewrap: true,
      noTTYOutput: true,
      notTTYSchedule: PLAIN_LINE_MS,
    });
    const timer = setTimeout(() => bar.start(1, 0), SHOW_AFTER_MS);
    try {
      return await work(progress);
    } finally {
      clearTimeout(timer);
      bar.stop();
    }
  }

  /** Starts a stage. Without a `total`, only the elapsed time is shown. */
  begin(label: string, total?: number): void {
    this.label = label;
    this.total = total;
    this.done = 0;
  }

  advance(amount: number): void {
    this.done += amount;
  }

  /** Passes bytes through, and counts them. */
  async *countBytes(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      yield chunk;
      this.advance(chunk.length);
    }
  }

  private format(options: cliProgress.Options): string {
    const time = `${Math.floor((Date.now() - this.startedAt) / 1000)} s`;
    if (!this.total) return `${this.label}, ${time}`;
    const share = this.done / this.total;
    const bar = process.stderr.isTTY ? ` [${cliProgress.Format.BarFormat(share, options)}]` : '';
    return `${this.label}${bar} ${Math.floor(share * 100)}%, ${time}`;
  }
}
