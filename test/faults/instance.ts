import { Run } from '../support/command.js';

export const ADMIN_KEY = 'faults-admin-key';

/** A stack's line, in plain text or inside JSON. */
const STACK = /(\n|\\n) +at /;

/** The built service, as a process that can be killed and started again. */
export class Instance {
  /** Where it listens, unless it is down. */
  origin: string | undefined;
  private readonly runs: Run[] = [];
  private readonly crashes: string[] = [];

  async start(DATABASE_URL: string) {
    const run = new Run(['serve'], { DATABASE_URL, ADMIN_KEY, RATE_LIMIT: '0' });
    this.runs.push(run);
    this.origin = await run.origin();
    void run.ended.then((end) => {
      if (end !== 'SIGKILL') this.crashes.push(`It ended with ${end}: ${run.stderr.slice(-2000)}`);
    });
  }

  async kill() {
    this.origin = undefined;
    await this.runs.at(-1)?.stop('SIGKILL');
  }

  /** Each end that nobody asked for, and each run's first logged stack. */
  get complaints() {
    const stacks = this.runs.flatMap(({ stdout, stderr }) => {
      const at = (stdout + stderr).search(STACK);
      return at < 0 ? [] : [(stdout + stderr).slice(Math.max(0, at - 300), at + 700)];
    });
    return [...this.crashes, ...stacks];
  }
}
