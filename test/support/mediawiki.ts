import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import type { Json } from './client.js';

/** Where Debian's package installs MediaWiki. */
const MEDIAWIKI = '/usr/share/mediawiki';
const GRANTS = 'basic,highvolume,editpage,createeditmovepage,uploadeditmovefile,delete';
export const BOT_PASSWORD = 'therecanbeonl1onetherecanbeonl12';
/** The markup that the examples in MediaWiki's manual for `$wgSpamRegex` refuse, or stricter. */
export const SPAM_REGEX =
  /(display|position|overflow|visibility|height)\s*:|<\s*a\s*href|<center|<div/i;

type Parameters = Record<string, string>;

async function listenOnFreePort(server: Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Returns the options by which PHP compiles each file once, except the one that tests change. */
function cacheCompiledCode(folder: string, changingFile: string) {
  const uncached = join(folder, 'uncached');
  writeFileSync(uncached, changingFile);
  const options = {
    enable_cli: 1,
    validate_timestamps: 0,
    file_cache: folder,
    blacklist_filename: uncached,
  };
  return Object.entries(options).map(([name, value]) => `-dopcache.${name}=${value}`);
}

/** A temporary MediaWiki, with bot passwords for Admin and for Member, an ordinary user. */
export class MediaWikiServer {
  origin = '';
  private readonly folder = mkdtempSync(join(tmpdir(), 'quickening-wiki-'));
  private readonly settings = join(this.folder, 'LocalSettings.php');
  private readonly env = { ...process.env, MW_CONFIG_FILE: this.settings };
  private readonly phpOptions = cacheCompiledCode(this.folder, this.settings);
  private server?: ChildProcess;

  async start() {
    const probe = createServer();
    this.origin = await listenOnFreePort(probe);
    await once(probe.close(), 'close');
    const { folder, origin, env } = this;
    const options = { dbtype: 'sqlite', dbpath: folder, dbname: 'wiki', confpath: folder };
    const more = { server: origin, scriptpath: '', pass: 'a password for the tests' };
    const flags = Object.entries({ ...options, ...more }).flatMap(([name, value]) => [
      `--${name}`,
      value,
    ]);
    await this.runScript('install', ...flags, 'Wiki', 'Admin');
    // Tests edit faster than a new account may, and hashing a password takes most of a login.
    appendFileSync(
      this.settings,
      "\n$wgRateLimits = [];\n$wgJobRunRate = 0;\n$wgPasswordConfig['pbkdf2']['cost'] = '1';\n",
    );
    appendFileSync(this.settings, `$wgSpamRegex = ['${SPAM_REGEX}'];\n`);
    this.configure(`$wgUploadDirectory = '${join(folder, 'images')}';`);
    // By default, each request reads the interface's messages from the database.
    this.configure(`$wgCacheDirectory = '${join(folder, 'cache')}';`);
    this.configure("$wgLocalisationCacheConf['store'] = 'array';");
    await this.runScript('createAndPromote', 'Member', more.pass);
    for (const user of ['Admin', 'Member'])
      await this.runScript(
        'createBotPassword',
        '--appid',
        'sync',
        '--grants',
        GRANTS,
        user,
        BOT_PASSWORD,
      );
    const serve = [...this.phpOptions, '-S', new URL(origin).host, '-t', MEDIAWIKI];
    const server = spawn('php', serve, { env, stdio: ['ignore', 'ignore', 'pipe'] });
    this.server = server;
    await once(server.stderr, 'data');
    server.stderr.resume();
  }

  async stop() {
    if (this.server?.kill()) await once(this.server, 'close');
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Adds a line of PHP to the wiki's settings. */
  configure(line: string) {
    appendFileSync(this.settings, `${line}\n`);
  }

  /** The width of each of the wiki's files. */
  async fileWidths(): Promise<number[]> {
    const { query } = await this.api({ action: 'query', list: 'allimages', aiprop: 'size' });
    return query.allimages.map(({ width }: Json) => width);
  }

  /** Runs one of MediaWiki's maintenance scripts. */
  runScript(name: string, ...args: string[]) {
    const path = `${MEDIAWIKI}/maintenance/${name}.php`;
    return promisify(execFile)('php', [...this.phpOptions, path, ...args], { env: this.env });
  }

  /** Writes an input file for a maintenance script, and returns its path. */
  writeInputFile(content: string) {
    const path = join(this.folder, 'input');
    writeFileSync(path, content);
    return path;
  }

  load = (dump: string) => this.runScript('importDump', '--uploads', this.writeInputFile(dump));

  editAsAdmin(title: string, content: string) {
    const run = this.runScript('edit', '--user', 'Admin', title);
    run.child.stdin?.end(content);
    return run;
  }

  /** Calls api.php as an anonymous visitor. */
  async api(parameters: Parameters): Promise<Json> {
    const body = new URLSearchParams({ format: 'json', formatversion: '2', ...parameters });
    const reply = await fetch(`${this.origin}/api.php`, { method: 'POST', body });
    const answer: Json = await reply.json();
    if (answer.error) throw new Error(JSON.stringify(answer.error));
    return answer;
  }

  /** The text of each revision, the latest first. */
  async history(titles: string): Promise<string[]> {
    const revisions = { prop: 'revisions', rvprop: 'content', rvslots: 'main', rvlimit: 'max' };
    const { query } = await this.api({ action: 'query', titles, ...revisions });
    return (query.pages[0].revisions ?? []).map(({ slots }: Json) => slots.main.content);
  }

  text = async (title: string) => (await this.history(title))[0];

  rendered = async (page: string): Promise<string> =>
    (await this.api({ action: 'parse', page, prop: 'text' })).parse.text;

  editByHand = (title: string, change: Parameters) =>
    this.api({ action: 'edit', title, token: '+\\', ...change });
}

/** Returns true if it has answered the request itself. Otherwise the wiki answers. */
export type WikiFault = (request: Parameters, response: ServerResponse) => unknown;

/** A server in front of a real or mock wiki, which records requests and injects faults. */
export class WikiProxy {
  url = '';
  readonly requests: Parameters[] = [];
  fault: WikiFault | undefined;
  private readonly server;

  constructor(
    answer: (
      request: Parameters,
      incoming: IncomingMessage,
      body: Buffer,
    ) => Response | Promise<Response>,
  ) {
    this.server = createServer((incoming, response) => {
      void buffer(incoming).then(async (body) => {
        const isUpload = incoming.headers['content-type']?.startsWith('multipart/');
        const request = isUpload
          ? { action: 'upload' }
          : Object.fromEntries(new URLSearchParams(body.toString()));
        this.requests.push(request);
        if ((await this.fault?.(request, response)) === true) return;
        const reply = await answer(request, incoming, body);
        response.writeHead(reply.status, { 'set-cookie': reply.headers.getSetCookie() });
        response.end(await reply.text());
      });
    });
  }

  async start() {
    this.url = `${await listenOnFreePort(this.server)}/api.php`;
    return this;
  }

  stop() {
    this.server.close().closeAllConnections();
  }

  /** Returns the titles of the edit and move requests since the last call. */
  takeWrittenTitles() {
    return this.requests
      .splice(0)
      .filter(({ action }) => action === 'edit' || action === 'move')
      .map(({ title, from }) => title ?? from);
  }
}

/** Mocks the part of api.php that a sync without moves calls. `pages` holds the wiki's text. */
export function mockAnswer(pages: Map<string, string>, request: Parameters) {
  const { action, meta, list, bltitle = '', title = '', titles = '' } = request;
  if (action === 'login') return { login: { result: 'Success' } };
  if (action === 'edit') {
    pages.set(title, request.text ?? '');
    return { edit: { result: 'Success' } };
  }
  const tokens = { logintoken: 'login', csrftoken: 'csrf' };
  if (meta) return { query: { tokens, userinfo: { rights: ['edit'] } } };
  if (list) {
    const linking = [...pages].filter(([, content]) => content.includes(`[[${bltitle}|`));
    return { query: { backlinks: linking.map(([name]) => ({ title: name })) } };
  }
  const found = titles.split('|').map((name) => {
    const revisions = [{ revid: 1, slots: { main: { content: pages.get(name) } } }];
    return { title: name, ...(pages.has(name) ? { revisions } : { missing: true }) };
  });
  return { query: { pages: found } };
}
