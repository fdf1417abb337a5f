// One platform and one browser for all the room's suites, and a new page for each test.

import { once } from 'node:events';
import type { Browser, Page } from 'playwright-core';
import { WebSocket } from 'ws';
import { launchBrowser, openPage, seriousAxeFindings } from '../support/browser.ts';
import { eventually, START_TIMEOUT_MS, startPlatform, type TestPlatform } from '../support/platform.ts';
import { browserTest } from '../support/tools.ts';

export const test = browserTest();

export let platform: TestPlatform;
export let page: Page;
export let errors: string[];
let provoked: RegExp | undefined;

/** Chromium logs every 4xx and 5xx as an error. A test names those that it provokes. */
export function provoke(expected: RegExp) {
  provoked = expected;
}

export function useRoom() {
  let browser: Browser;

  beforeAll(async () => {
    platform = await startPlatform();
    browser = await launchBrowser();
  }, START_TIMEOUT_MS);
  afterAll(() => Promise.all([browser?.close(), platform?.stop()]));

  beforeEach(async () => {
    provoked = undefined;
    ({ page, errors } = await openPage(browser));
    page.setDefaultTimeout(20_000);
  });

  afterEach(async () => {
    await page.close();
    await platform.control.reset();
    expect(errors.filter((error) => !provoked?.test(error))).toEqual([]);
  });
}

export const visit = (view = '') => page.goto(`${platform.controlUrl}/#${view}`);
export const button = (name: string) => page.getByRole('button', { name, exact: true });
export const pane = (name: string) => page.getByRole('region', { name, exact: true });
export const health = (word: string) => page.locator('.health', { hasText: word }).waitFor();
export const guestSees = (text: RegExp) =>
  eventually(async () =>
    text.test(await page.frameLocator('iframe:not(.loading)').locator('body').innerText({ timeout: 1000 })),
  );

export async function expectAccessible() {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    expect(await seriousAxeFindings(page)).toEqual([]);
  }
}

export async function greeting() {
  const socket = new WebSocket(`${platform.controlUrl}/api/feed`);
  const [data] = await once(socket, 'message');
  socket.close();
  return JSON.parse(String(data));
}
