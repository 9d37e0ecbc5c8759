import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { loadDemo } from '../../src/cli/demo/load-demo.js';
import { ADMIN_KEY, useService } from '../support/service.js';

const service = useService();

const read = (page: string) => readFileSync(page, 'utf8');
const PAGES = readdirSync('docs', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.md'))
  .map((file) => join('docs', file));

it('links only to files and headings that exist', () => {
  const anchorsIn = (page: string) =>
    [...read(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
      heading!
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const pages = [...PAGES, 'README.md', 'CONTRIBUTING.md', 'CHANGELOG.md', 'examples/README.md'];

  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      const exists = existsSync(target) && (!anchor || anchorsIn(target).includes(anchor));
      return exists ? [] : `${page}: ${link}`;
    }),
  );

  expect(broken).toEqual([]);
});

describe("a page's requests", () => {
  const ORIGIN = 'http://127.0.0.1:3000';
  const scriptOf = (page: string) =>
    [...read(page).matchAll(/```sh\n(.*?)```/gs)]
      .map(([, code]) => code!)
      .filter((code) => !/\b(npm|npx|docker) /.test(code))
      .join('');

  const SETUP = 'docs/README.md';
  const NOT_RUN = [
    SETUP,
    // Its campaign is made by a command, from a file that the reader saves.
    'docs/storytellers/getting-started.md',
    // Its example is a refusal.
    'docs/reference/limits.md',
    // Its example names another host.
    'docs/programmers/webhooks.md',
  ];
  const pages = PAGES.filter((page) => scriptOf(page) && !NOT_RUN.includes(page));

  it.each(pages)('succeed on a new demo: %s', async (page) => {
    const { admin } = service;
    await admin.send('DELETE', '/v1/campaigns/demo?erase=true');
    await loadDemo(service.app);
    const script = scriptOf(SETUP) + scriptOf(page);
    expect(new Set(script.match(/https?:\/\/[^/]+/g))).toEqual(new Set([ORIGIN]));
    const failOnError = `curl() { command curl --fail --noproxy '*' "$@"; }`;
    const cwd = mkdtempSync(join(tmpdir(), 'quickening-docs-'));

    const { stdout } = await promisify(execFile)(
      'bash',
      ['-euo', 'pipefail', '-c', `${failOnError}\n${script.replaceAll(ORIGIN, admin.origin)}`],
      { cwd, env: { PATH: process.env.PATH, KEY: ADMIN_KEY } },
    ).finally(() => rmSync(cwd, { recursive: true }));

    expect(stdout).toMatch(/\S/);
    expect(stdout).not.toContain('"errors":');
  });
});
