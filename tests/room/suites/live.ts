import type { LeaseGrant } from '@stayhub/topology';
import { seriousAxeFindings } from '../../support/browser.ts';
import { eventually } from '../../support/platform.ts';
import {
  button,
  expectAccessible,
  greeting,
  guestSees,
  health,
  page,
  pane,
  platform,
  provoke,
  test,
  visit,
} from '../room.ts';

export function liveSuite() {
  test('guides a newcomer into the outage and out of it', async () => {
    provoke(/status of 50[34].*\/hotels\/1/);
    const step = (name: string) => pane('Guide').getByRole('button', { name }).click();
    const heldByReviews = () => page.locator('.squares [data-letter=R]').count();
    await visit();
    await guestSees(/\d+ reviews/);

    await step('Start the traffic');
    await health('Healthy');
    expect(await page.locator('.squares .square').count()).toBe(200);

    await step('Slow Reviews to 8 s');
    await pane('What a guest sees now').getByText('Still waiting').waitFor();
    await health('Outage');
    await eventually(async () => (await heldByReviews()) >= 190);
    await pane('Good responses').getByText('Home and login 0%').waitFor();
    await pane('Retry amplification')
      .getByText(/: web [23]\.\d/)
      .waitFor();

    await step('Apply the policy');
    await health('Contained');
    await page.getByRole('group', { name: 'The reviews call' }).getByText('open', { exact: true }).waitFor();
    await eventually(async () => (await heldByReviews()) <= 40);
    await guestSees(/Reviews are unavailable/);

    await step('Roll back');
    await pane('Timeline').getByText('Fault cleared: reviews').waitFor();
    expect(await platform.control.status()).toMatchObject({ policy: 'resilient', traffic: 1 });

    await button('Reset').click();
    await page.locator('[aria-current=step]', { hasText: 'Start the traffic' }).waitFor();
  }, 90_000);

  test('fits 1280×720 and a phone, passes axe, and loads nothing from elsewhere', async () => {
    const origins = new Set<string>();
    page.on('request', (request) => origins.add(new URL(request.url()).origin));
    await platform.control.applyPolicy({ name: 'resilient' });
    await platform.control.injectFault('currency', { kind: 'slow', latency: '8s' });
    await visit();
    await pane('Money audit, last 15 min').getByText('Balanced').waitFor();

    for (const name of [
      'Controls',
      'Guide',
      "Web's workers",
      'Good responses',
      'What a guest sees now',
      'Calls',
    ]) {
      const { x, y, width, height } = (await pane(name).boundingBox())!;
      expect({ name, fits: x + width <= 1280 && y + height <= 720 }).toEqual({ name, fits: true });
    }
    expect(await page.locator('.graph').evaluate((graph) => graph.scrollWidth - graph.clientWidth)).toBe(0);
    await expectAccessible();
    await page.setViewportSize({ width: 360, height: 740 });
    await eventually(() => page.evaluate(() => document.documentElement.scrollWidth <= 360));
    expect(origins).toEqual(new Set([platform.controlUrl, platform.siteUrl]));
  });

  test('injects a fault from the graph, explains a bad one, and turns the traffic on', async () => {
    // Friday's traffic can be too much for a slow machine, and the guest pane then shows an error page.
    provoke(/status of 400.*\/api\/faults|status of 50[34].*\/hotels\/1/);
    await visit();
    await pane('Calls').getByRole('button', { name: 'mail' }).click();
    await page.getByLabel('Latency', { exact: true }).and(page.locator('input')).fill('soon');
    await button('Inject').click();
    await page.getByRole('alert').getByText('latency').waitFor();
    expect(await seriousAxeFindings(page)).toEqual([]);
    expect((await platform.control.status()).faults).toEqual({});

    await page.getByRole('radio', { name: /^error/ }).check();
    await page.getByLabel('Share of requests').fill('20%');
    await eventually(async () => (await platform.control.status()).guestsPerSecond < 10);
    await button('Inject').click();
    await page.getByText("Friday's traffic is now on").waitFor();
    expect(await platform.control.status()).toMatchObject({
      traffic: 1,
      faults: { mail: { kind: 'error', status: 503, rate: 0.2 } },
    });
  });

  test('sends no guest and runs no audit during a lab, and Reset ends the lab', async () => {
    const { id } = await platform.control.send<LeaseGrant>('POST', '/api/lease', { holder: '<i>my lab</i>' });
    const renewing = setInterval(
      () => void platform.control.send('PUT', `/api/lease/${id}`).catch(() => {}),
      500,
    );
    try {
      await eventually(async () => (await greeting()).status.lab);
      const requests: string[] = [];
      page.on('request', (request) => requests.push(request.url()));
      await visit();
      await page.getByText('Running: <i>my lab</i>').waitFor();
      await page.getByText('the lab has the site to itself').waitFor();
      expect(await button('Inject…').isDisabled()).toBe(true);
      // Unpaused, both panes would ask as soon as they are drawn.
      await page.waitForTimeout(500);
      expect(requests.filter((url) => /hotels|audit/.test(url))).toEqual([]);

      await button('End the lab and reset').click();
      await guestSees(/\d+ reviews/);
    } finally {
      clearInterval(renewing);
    }
  });
}
