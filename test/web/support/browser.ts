import { execSync } from 'node:child_process';
import { chromium, type Browser, type BrowserContext, type Page } from 'playwright-core';
import type { Client } from '../../support/client.js';

export const DESK = { viewport: { width: 1280, height: 900 }, colorScheme: 'light' } as const;
export const PHONE = { viewport: { width: 360, height: 740 }, colorScheme: 'dark' } as const;

/** The browser logs every reply with an error status, and the tests cause such replies on purpose. */
const FAILED_REQUEST = /^Failed to load resource/;

/**
 * Runs Chromium for the enclosing file. A test fails if a page throws, logs an error, which a breach of the
 * Content-Security-Policy does, gets a 500, or asks another origin for anything.
 */
export function useBrowser() {
  let browser: Browser;
  const contexts: BrowserContext[] = [];
  const faults: string[] = [];

  beforeAll(async () => {
    // The headless shell opens a page in much less time than the whole browser does.
    const find = 'command -v chromium-headless-shell || command -v chromium';
    browser = await chromium.launch({
      executablePath: execSync(find, { encoding: 'utf8' }).trim(),
      args: ['--disable-gpu', '--disable-quic'],
    });
  });

  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });

  afterAll(() => browser?.close());

  /** Opens a page in a new profile, signed in with the client's key. A path without a leading slash is in the campaign. */
  return async function open(
    { origin, key, campaign }: Client,
    path: string,
    device: typeof DESK | typeof PHONE = DESK,
  ): Promise<Page> {
    const context = await browser.newContext({
      ...device,
      baseURL: `${origin}/campaigns/${campaign}/`,
      reducedMotion: 'reduce',
    });
    contexts.push(context);
    context.setDefaultTimeout(Number(process.env.BROWSER_TIMEOUT_MS ?? 60_000));
    if (key) {
      await context.addCookies([
        { name: 'quickening_key', value: key, url: origin, httpOnly: true },
      ]);
    }
    context.on('weberror', (error) => faults.push(String(error.error().stack)));
    context.on('console', (message) => {
      const text = message.text();
      if (message.type() === 'error' && !FAILED_REQUEST.test(text)) faults.push(text);
    });
    context.on('response', (reply) => {
      if (reply.status() === 500) faults.push(`500 from ${reply.url()}`);
    });
    context.on('request', (request) => {
      if (new URL(request.url()).origin !== origin) faults.push(`Asked for ${request.url()}`);
    });
    const page = await context.newPage();
    await page.goto(path);
    return page;
  };
}
