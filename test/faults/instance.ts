import { CommandProcess } from '../support/command.js';

export const ADMIN_KEY = 'faults-admin-key';

/** Matches a line of a stack trace, in plain text or inside JSON. */
const STACK_TRACE_LINE = /(\n|\\n) +at /;

/** The built service, as a process that can be killed and started again. */
export class ServiceInstance {
  /** Undefined while the instance is down. */
  origin: string | undefined;
  private readonly runs: CommandProcess[] = [];
  private readonly crashes: string[] = [];

  async start(DATABASE_URL: string) {
    const run = new CommandProcess(['serve'], { DATABASE_URL, ADMIN_KEY, RATE_LIMIT: '0' });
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

  /** Every unexpected exit, and the first stack trace that each process logged. */
  get crashReports() {
    const stacks = this.runs.flatMap(({ stdout, stderr }) => {
      const at = (stdout + stderr).search(STACK_TRACE_LINE);
      return at < 0 ? [] : [(stdout + stderr).slice(Math.max(0, at - 300), at + 700)];
    });
    return [...this.crashes, ...stacks];
  }
}
