import axe from 'axe-core';
import type { Locator, Page } from 'playwright-core';

const WCAG_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Waits until the text is on screen, and fails the test if it never is. */
export async function see(within: Page | Locator, text: string | RegExp) {
  await within.getByText(text).filter({ visible: true }).first().waitFor();
}

export async function press(within: Page | Locator, name: string | RegExp) {
  await within.getByRole('button', { name, exact: true }).click();
}

/** Types into a picker, and chooses the first option that has `option` in it. */
export async function pick(page: Page, label: string | RegExp, typed: string, option = typed) {
  await page.getByRole('combobox', { name: label }).fill(typed);
  const options = page.getByRole('option', { name: option });
  await (option === typed ? options.filter({ hasNotText: /^Add “/ }) : options).first().click();
}

/** Waits until the page has its heading, and no part of it is loading. */
export async function settle(page: Page) {
  await page.locator('body:has(h1):not(:has([data-loading]))').waitFor();
}

/** Expects the page as it stands to meet WCAG 2.2 AA by axe, and not to scroll sideways. */
export async function expectAccessible(page: Page) {
  await settle(page);
  if (await page.evaluate('!window.axe')) await page.evaluate(axe.source);
  const options = { runOnly: WCAG_AA, resultTypes: ['violations'] };
  const violations = await page.evaluate(`axe.run(${JSON.stringify(options)}).then((result) =>
    result.violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => [id, html, failureSummary].join(' '))))`);
  const overflow = await page.evaluate(
    'document.documentElement.scrollWidth - document.documentElement.clientWidth',
  );
  const url = page.url();
  expect({ url, violations, overflow }).toEqual({ url, violations: [], overflow: 0 });
}
