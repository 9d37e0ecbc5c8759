import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import * as net from 'node:net';
import { join } from 'node:path';
import pg from 'pg';
import { until } from '../support/waiting.js';

/** `immediate` skips the checkpoint, so the next start recovers from the write-ahead log. */
const SHUTDOWNS = { fast: 'SIGINT', immediate: 'SIGQUIT' } as const;
const DEBIAN_POSTGRES_DIR = '/usr/lib/postgresql';

/** A temporary PostgreSQL server, with the default durability settings. */
export class PostgresServer {
  // Not in TMPDIR, which the user `nobody` may be unable to enter.
  private readonly folder = fs.mkdtempSync('/tmp/quickening-faults.');
  private readonly options = {
    cwd: this.folder,
    env: { PATH: searchPath() },
    ...unprivilegedUser(),
  };
  private server: ChildProcess | undefined;
  private port = 0;

  get url() {
    return `postgres://postgres@127.0.0.1:${this.port}/postgres`;
  }

  /** `files` replace or join those of the new data folder, such as pg_hba.conf. */
  async create(files: Record<string, string> = {}) {
    const { uid, gid } = this.options;
    if (uid && gid) fs.chownSync(this.folder, uid, gid);
    const settings = '-D data -U postgres --auth=trust -E UTF8 --locale=C.UTF-8 --no-sync';
    execFileSync('initdb', settings.split(' '), this.options);
    for (const [name, text] of Object.entries(files)) {
      const path = join(this.folder, 'data', name);
      fs.writeFileSync(path, text, { mode: 0o600 });
      if (uid && gid) fs.chownSync(path, uid, gid);
    }
    this.port = await freePort();
    await this.start();
  }

  async start() {
    const settings = ['-D', 'data', '-h', '127.0.0.1', '-p', `${this.port}`, '-k', this.folder];
    const server = spawn('postgres', settings, {
      ...this.options,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    this.server = server;
    let log = '';
    server.stderr.setEncoding('utf8').on('data', (text: string) => (log += text));
    await until('PostgreSQL to start', () => {
      if (server.exitCode !== null) throw new Error(`PostgreSQL did not start:\n${log}`);
      return log.includes('ready to accept connections');
    });
  }

  async stop(mode: keyof typeof SHUTDOWNS) {
    if (this.server?.kill(SHUTDOWNS[mode])) await once(this.server, 'exit');
  }

  async connect() {
    const client = new pg.Client(this.url);
    await client.connect();
    return client;
  }

  async remove() {
    await this.stop('immediate');
    fs.rmSync(this.folder, { recursive: true, force: true });
  }
}

// Debian keeps the server's programs off the PATH, in a folder for each version.
function searchPath() {
  const versions = fs.existsSync(DEBIAN_POSTGRES_DIR)
    ? fs.readdirSync(DEBIAN_POSTGRES_DIR).sort((a, b) => +b - +a)
    : [];
  return [
    process.env.PATH,
    ...versions.map((version) => join(DEBIAN_POSTGRES_DIR, version, 'bin')),
  ].join(':');
}

// PostgreSQL refuses to run as root.
function unprivilegedUser(): { uid?: number; gid?: number } {
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : {};
}

async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as net.AddressInfo;
  await once(server.close(), 'close');
  return port;
}
