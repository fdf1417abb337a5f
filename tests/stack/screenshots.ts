// While the Friday lab runs under Compose, saves each dashboard as Grafana draws it, and fails on an empty panel.

import assert from 'node:assert/strict';
import { publicUrl } from '@stayhub/topology';
import { ControlClient } from '@stayhub/topology/client';
import { dashboards, panelsOf } from '../observability/queries.ts';
import { launchBrowser, openPage } from '../support/browser.ts';
import { eventually } from '../support/platform.ts';

const grafanaUrl = publicUrl('grafana', process.env);

// By now the outage is on the charts, and the policy is containing the same fault.
await eventually(async () => (await new ControlClient().status()).calls.reviews.breaker === 'open', 90_000);

const browser = await launchBrowser();
const empty: string[] = [];
try {
  // Tall, because Grafana loads only the panels that are in view.
  const { page } = await openPage(browser, { viewport: { width: 1600, height: 1800 } });
  for (const dashboard of dashboards) {
    await page.goto(dashboard.uid === 'incident' ? grafanaUrl : `${grafanaUrl}/d/${dashboard.uid}`);
    try {
      for (const { title } of panelsOf(dashboard))
        await page.getByText(title, { exact: true }).first().waitFor();
      // The page refreshes for ever, so it never goes idle. This is two refreshes.
      await page.waitForTimeout(4000);
      if ((await page.getByText(/^(No data|not run yet)$/).count()) > 0) empty.push(dashboard.uid);
    } finally {
      await page.screenshot({ path: `artifacts/dashboards/${dashboard.uid}.png` });
    }
  }
} finally {
  await browser.close();
}
assert.deepEqual(empty, [], 'These dashboards have an empty panel.');
