import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createOnServer, prepareDataDir, SERVER_URL } from './database.js';

/** `npm test` builds this file first. */
const MAIN = 'dist/src/main.js';

/** A process ends before V8's optimising would pay off, and a start allocates much. */
const V8_FLAGS = [
  '--liftoff-only',
  '--no-opt',
  '--min-semi-space-size=32',
  '--max-semi-space-size=64',
];

export type Environment = Record<string, string>;

/** A child process of the built `quickening` command, or of another program. It inherits no environment variables. */
export class CommandProcess {
  stdout = '';
  stderr = '';
  /** Resolves to the exit code, or to the name of the signal that ended the process. */
  readonly ended: Promise<number | string>;
  private readonly child;

  constructor(args: string[], settings: Environment, program = [MAIN]) {
    const node = [...V8_FLAGS, ...program];
    this.child = spawn(process.execPath, [...node, ...args], { env: { PORT: '0', ...settings } });
    this.child.stdout.setEncoding('utf8').on('data', (text: string) => (this.stdout += text));
    this.child.stderr.setEncoding('utf8').on('data', (text: string) => (this.stderr += text));
    this.ended = once(this.child, 'close').then(([code, signal]) => code ?? signal);
  }

  /** Waits until stdout matches `pattern`, and returns the first group. */
  waitForOutput(pattern: RegExp) {
    return new Promise<string>((resolve, reject) => {
      const look = () => {
        const found = pattern.exec(this.stdout)?.[1];
        if (found) resolve(found);
      };
      look();
      this.child.stdout.on('data', look);
      void this.ended.then(() =>
        reject(new Error(`It ended without printing ${pattern}:\n${this.stdout}${this.stderr}`)),
      );
    });
  }

  origin = () => this.waitForOutput(/listening on (\S+)\n/);
  adminKey = () => this.waitForOutput(/admin key.*\n\s+(\S+)\n/);
  signInToken = () => this.waitForOutput(/\/sign-in#(\S+)\n/);
  demoKey = () => this.waitForOutput(/export KEY=(\S+)\n/);

  stop(signal: NodeJS.Signals) {
    this.child.kill(signal);
    return this.ended;
  }
}

/** Lets a test file run the command. Removes processes, folders and databases after each test. */
export function useCommand() {
  const runs: CommandProcess[] = [];
  const removals: (() => unknown)[] = [];

  afterEach(async () => {
    await Promise.all(runs.splice(0).map((run) => run.stop('SIGKILL')));
    for (const remove of removals.splice(0)) await remove();
  });

  const quickening = (args: string, settings: Environment) => {
    const run = new CommandProcess(args.split(' '), settings);
    runs.push(run);
    return run;
  };

  const newFolder = () => {
    const folder = mkdtempSync(join(tmpdir(), 'quickening-'));
    removals.push(() => rmSync(folder, { recursive: true, force: true }));
    return folder;
  };

  /** Returns the settings for an empty database: on the test server if any, or else embedded. */
  const newDatabase = async (): Promise<Environment> => {
    if (!SERVER_URL) return { DATA_DIR: await prepareDataDir(newFolder()) };
    const { url, drop } = await createOnServer(SERVER_URL);
    removals.push(drop);
    return { DATABASE_URL: url };
  };

  return { quickening, newFolder, newDatabase };
}
