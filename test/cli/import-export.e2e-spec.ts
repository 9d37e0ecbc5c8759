import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { useCommand, type Environment } from '../support/command.js';
import { ADMIN_KEY, useService } from '../support/service.js';

const service = useService();
const { quickening, newFolder } = useCommand();

const KILLS = 'Victim,Victor,Date,Mood\nKane,Connor,1994,grim\nKurgan,Connor,03/04/1985,glad\n';

const start = (args: string, settings: Environment = {}) =>
  quickening(args, {
    QUICKENING_URL: service.admin.origin,
    QUICKENING_KEY: ADMIN_KEY,
    ...settings,
  });

async function run(args: string, settings?: Environment) {
  const started = start(args, settings);
  return { code: await started.ended, stdout: started.stdout, stderr: started.stderr };
}

function writeTempFile(content: string | Buffer, name = 'kills.csv') {
  const path = join(newFolder(), name);
  writeFileSync(path, content);
  return path;
}

const statusOf = async (slug: string) =>
  (await service.admin.send('GET', `/v1/campaigns/${slug}`)).status;

const fakeServers: Server[] = [];
afterEach(() => fakeServers.splice(0).forEach((server) => server.close().closeAllConnections()));

/** Starts a fake server that misbehaves, and returns the settings that point the command at it. */
async function startFakeServer(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  fakeServers.push(server);
  await once(server, 'listening');
  return { QUICKENING_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

describe('import', () => {
  it('fills a new campaign, and never takes over one that is there', async () => {
    const command = `import ${writeTempFile(KILLS)} --campaign first --type beheadings --date-order dmy`;

    expect(await run(`${command} --create`)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/Ignored.*Mood\n.*2 created, 0 updated, 0 unchanged/),
    });
    expect(await run(`${command} --create`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('leave out --create'),
    });
    expect((await service.admin.get('/v1/campaigns/first/beheadings')).items).toMatchObject([
      { date: { value: '1985-04-03' } },
      { date: { value: '1994' } },
    ]);
  });

  it('advises --overwrite, and lists the values that it changes and keeps', async () => {
    const game = await service.admin.newCampaign();
    await game.post('import?type=beheadings', 'victim,victor,date\nAda,Bram,1985');
    const file = writeTempFile('victim,victor,date\nAda,Cy,\n');
    const command = `import ${file} --campaign ${game.campaign} --type beheadings`;

    expect(await run(command)).toMatchObject({
      code: 3,
      stdout: expect.stringContaining('--overwrite.'),
    });
    expect((await run(`${command} --overwrite`)).stdout).toMatch(
      /│ +2 │ Ada +│ victor +│ Bram +│ Cy +│.*that change: 1\n.*kept.*: 1\n/s,
    );
  });

  it('restores what export saved', async () => {
    const game = await service.admin.newCampaign({ ruleset: 'quickened' });
    await game.addCharacters('Kane', { name: 'Methos', visibility: 'watchers' });
    await game.post('reports', { victim: 'kane', confidence: 'high' });
    const archive = join(newFolder(), 'backup.json');

    expect((await run(`export --campaign ${game.campaign} --output ${archive}`)).code).toBe(0);
    expect((await run(`import ${archive} --campaign second --create`)).code).toBe(0);

    expect(await service.admin.get('/v1/campaigns/second/reports')).toEqual(
      await game.get('reports'),
    );
    const { stdout } = await run('export --campaign second --type characters --as public');
    expect(stdout.match(/Kane|Methos/g)).toEqual(['Kane']);
  });

  it('lists problems by row, and leaves no campaign after a refusal or a dry run', async () => {
    const command = `import ${writeTempFile(KILLS)} --campaign third --type beheadings --create quickened`;
    const table = expect.stringMatching(/│ +3 │ Date +│ error +│ .*03\/04\/1985/);

    expect(await run(command)).toMatchObject({ code: 3, stdout: table });
    expect(await statusOf('third')).toBe(404);
    expect(await run(`${command} --on-error skip --dry-run`)).toMatchObject({ code: 4 });
    expect(await statusOf('third')).toBe(404);
    expect((await service.admin.get('/v1/deleted-campaigns')).items).toEqual([]);
    expect(await run(`${command} --on-error skip`)).toMatchObject({ code: 4, stdout: table });
    expect(await service.admin.get('/v1/campaigns/third')).toMatchObject({ ruleset: 'quickened' });
  });

  it('tells a fault of the whole file once, and advises options', async () => {
    const { campaign } = await service.admin.newCampaign();
    const refused = (content: string | Buffer) =>
      run(`import ${writeTempFile(content)} --campaign ${campaign} --type places`);
    const once = (message: RegExp) => ({
      code: 3,
      stdout: '',
      stderr: expect.stringMatching(message),
    });

    expect(await refused(Buffer.from('Name\nCaf\u00e9\n', 'latin1'))).toEqual(
      once(/^The file is not .* --encoding windows-1252 or --encoding utf-16\.\n$/),
    );
    expect(await refused('A map=b\nParis\n')).toEqual(
      once(/^Row 1: .*"A map=b".* --map Header:name/),
    );
  });

  it("prints every problem whole, and none of a file's control characters", async () => {
    const problem = { column: 'A\u001b[2J', severity: 'error', code: 'any' };
    const problems = Array.from({ length: 250 }, (_item, index) => ({
      ...problem,
      row: 251 - index,
      detail: `\u009b\u0007\u202e${'中'.repeat(100)}`,
    }));
    const settings = await startFakeServer((request, reply) => {
      const body = { status: 422, code: 'import-refused', detail: '\u001b]0;No.', problems };
      request.resume().on('end', () => reply.writeHead(422).end(JSON.stringify(body)));
    });

    const { stdout, stderr } = await run(
      `import ${writeTempFile(KILLS)} --campaign a --type places`,
      settings,
    );

    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(stdout.match(/中/g)).toHaveLength(25_000);
    expect(stdout.match(/(?<=^│ +)\d+/gm)?.map(Number)).toEqual(
      problems.map(({ row }) => row).reverse(),
    );
  });

  it('tells bad usage from a service that will not serve', async () => {
    const { campaign } = await service.admin.newCampaign();
    // The file is large enough to be refused while it is still being sent.
    const command = `import ${writeTempFile(Buffer.alloc(20_000_000))} --campaign ${campaign}`;
    const hangsUp = await startFakeServer((request) => request.socket.destroy());
    const cases: [args: string, code: number, cause: string, settings?: Environment][] = [
      [`${command} --nonsense`, 2, 'unknown option'],
      [command, 2, '--type'],
      [`${command} --type places --date-order ymd`, 2, '--date-order: '],
      [`import ${newFolder()}/none --campaign ${campaign}`, 2, 'cannot be read'],
      [`${command} --type places --key wrong`, 5, 'QUICKENING_KEY'],
      [`${command} --type places`, 5, 'The connection to', hangsUp],
    ];

    for (const [args, code, cause, settings] of cases) {
      const stderr = expect.stringContaining(cause);
      expect(await run(args, settings)).toEqual({ code, stdout: '', stderr });
    }
  });
});

describe('export', () => {
  const HEADERS = { 'content-disposition': 'attachment', 'content-length': 100 };

  it.each<[string, RequestListener]>([
    [
      'breaks off',
      (_request, reply) => reply.writeHead(200, HEADERS).write('half', () => reply.destroy()),
    ],
    ['is no export', (_request, reply) => reply.end('<html>')],
  ])('leaves the old file alone when the reply %s', async (_case, listener) => {
    const output = writeTempFile('old', 'backup.json');

    const { code } = await run(`export --campaign a -o ${output}`, await startFakeServer(listener));

    expect(code).toBe(5);
    expect(readFileSync(output, 'utf8')).toBe('old');
    expect(readdirSync(join(output, '..'))).toEqual(['backup.json']);
  });

  it('shows slow work in plain lines, and tidies up when interrupted', async () => {
    const folder = newFolder();
    const stalls = await startFakeServer((_request, reply) =>
      reply.writeHead(200, HEADERS).write('quart'),
    );
    const started = start(`export --campaign a -o ${folder}/backup.json`, stalls);

    while (!started.stderr.includes('Receiving')) await new Promise((wake) => setTimeout(wake, 50));

    expect(await started.stop('SIGINT')).toBe(130);
    expect(started.stderr).toMatch(/^Receiving 5%, \d+ s$/m);
    expect(started.stderr).not.toContain('\u001b');
    expect(readdirSync(folder)).toEqual([]);
  });
});
