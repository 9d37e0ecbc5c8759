import { execFileSync } from 'node:child_process';
import { chromium, type Browser, type Locator, type Page } from 'playwright-core';
import { loadDemo } from '../../src/cli/demo/load-demo.js';
import { useService } from '../support/service.js';

const service = useService();

let browser: Browser;
let key: string;

beforeAll(async () => {
  key = await loadDemo(service.app);
  browser = await chromium.launch({
    executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-gpu', '--disable-quic'],
  });
});

afterAll(() => browser?.close());

/** Presses Tab until `target` has the focus, and expects a visible focus outline. */
async function tabTo(page: Page, target: Locator) {
  for (let presses = 0; presses < 100; presses++) {
    await page.keyboard.press('Tab');
    if ((await target.and(page.locator(':focus')).count()) === 0) continue;
    const outline = await page.evaluate('getComputedStyle(document.activeElement).outlineStyle');
    return expect(outline).toBe('solid');
  }
  throw new Error(`The keyboard does not reach ${target.toString()}.`);
}

/** Activates `target` by keyboard, and returns the next page's text. The page must not overflow. */
async function use(page: Page, target: Locator, typed = '') {
  await tabTo(page, target);
  await page.keyboard.type(typed);
  await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
  const overflow = 'document.documentElement.scrollWidth - document.documentElement.clientWidth';
  expect([page.url(), await page.evaluate(overflow)]).toEqual([page.url(), 0]);
  return page.getByRole('main').innerText();
}

test.each([
  ['a desk', 1280, 'light'],
  ['a phone', 320, 'dark'],
] as const)('the archive is read by keyboard on %s', async (_name, width, colorScheme) => {
  const { origin } = service.admin;
  const page = await browser.newPage({ viewport: { width, height: 800 }, colorScheme });
  const errors: string[] = [];
  const requests: string[] = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('request', (request) => requests.push(request.url()));
  const link = (name: string) => page.getByRole('link', { name, exact: true }).first();

  await page.goto(origin);
  await use(page, link('Highlander'));
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  expect(await page.evaluate('document.activeElement.tagName')).toBe('MAIN');

  const found = await use(page, page.getByLabel('Name or alias'), 'nash');
  expect(found).toMatch(/1 character\s+Connor MacLeod/i);
  const dossier = await use(page, link('Connor MacLeod'));
  expect(dossier).toContain('The shop is shut');
  expect(dossier).not.toContain('broken my oath');

  await use(page, page.locator('svg a', { hasText: 'The Kurgan' }).first());
  expect(await page.title()).toBe('The Kurgan · Highlander');
  await use(page, link('Beheadings and verdicts'));
  expect(await use(page, link('Connor MacLeod beheads The Kurgan'))).toContain('Transfers');
  await use(page, link('Duels'));
  expect(await use(page, link('Connor MacLeod against Iman Fasil'))).toMatch(/Round 1.*Round 3/is);
  for (const name of ['Places', 'Silvercup Studios', 'Timeline']) await use(page, link(name));

  expect(await use(page, link('Who remains'))).toMatch(/1 living immortal/i);
  expect(await use(page, page.getByLabel('As of'), '1600')).toMatch(/5 living immortals/i);
  expect(await use(page, link('Beheadings'))).toMatch(/1 beheading\s+1542/i);
  await use(page, link('Clear the date'));

  await use(page, link('Chronicles'));
  expect(await use(page, link('The Highlander'))).not.toContain('broken my oath');
  await use(page, link('Enter a key'));
  expect(await use(page, page.getByLabel('Key'), key)).toContain('broken my oath');
  expect(await page.evaluate('document.cookie')).toBe('');
  await use(page, link('Reading as Storyteller'));
  await use(page, page.getByRole('button', { name: 'Forget the key' }));
  expect(await page.context().cookies()).toEqual([]);

  expect(errors).toEqual([]);
  expect(requests.filter((url) => !url.startsWith(`${origin}/`) || url.includes(key))).toEqual([]);
});
