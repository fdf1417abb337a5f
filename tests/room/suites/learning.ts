import { button, expectAccessible, page, pane, platform, test, visit } from '../room.ts';

export function learningSuite() {
  test('grades an exercise, and keeps the answer over a reload', async () => {
    const answer = (text: string) => page.getByRole('textbox', { name: 'Your answer, as YAML' }).fill(text);
    await visit('exercises/reviews');
    await answer('reviews:\n  timeout: 2s\n  fallback: hide-reviews\n');
    await button('Check').click();
    await pane('Result').getByText('Not yet', { exact: true }).waitFor();
    expect(await page.getByRole('navigation', { name: 'The exercises' }).getByRole('link').count()).toBe(6);
    await expectAccessible();

    await answer(`reviews:
  timeout: 300ms
  retry: { maxAttempts: 2, jitter: full, budget: 10% }
  circuitBreaker: { window: 100, minimumCalls: 20, failureRate: 50%, openDuration: 30s }
  bulkhead: { maxConcurrent: 40 }
  fallback: hide-reviews`);
    await button('Check').click();
    await pane('Result').getByText('Passed', { exact: true }).waitFor();
    await page.reload();
    await page.getByRole('img', { name: 'Passed' }).waitFor();
    await page.getByText('maxConcurrent: 40').waitFor();
  }, 60_000);

  test('keeps what another tab has saved', async () => {
    const saved = () => page.evaluate("JSON.parse(localStorage['stayhub.v1.labs.predictions'])");
    await visit('labs/blip');
    await page.getByLabel('Your prediction').waitFor();
    // Headless tabs never lose the focus, so this does what the other tab and the return from it would do.
    await page.evaluate(() => {
      localStorage['stayhub.v1.labs.predictions'] = JSON.stringify({ friday: 'From there' });
      dispatchEvent(new Event('focus'));
    });
    await page.getByLabel('Your prediction').fill('From here');
    expect(await saved()).toEqual({ friday: 'From there', blip: 'From here' });
  });

  test('starts and stops a live lab, and opens the report of a simulated one', async () => {
    await visit('labs/blip');
    await page.getByLabel('Your prediction').fill('One retry hides it');
    await page.getByRole('button', { name: 'Run live' }).click();
    await pane('Running').getByText('Arm 1 of 2').waitFor();
    await button('Stop').click();
    await page.getByText('The last run was stopped').waitFor();
    expect((await platform.control.status()).lab).toBeNull();

    await button('Simulate').click();
    await pane('Simulated result').getByText('as predicted', { exact: true }).waitFor();
    await pane('Simulated result').getByRole('table').waitFor();
    await expectAccessible();
    const href = await page.getByRole('link', { name: 'Open the report' }).getAttribute('href');
    const report = await fetch(platform.controlUrl + href);
    expect([report.status, report.headers.get('content-type')]).toEqual([
      200,
      expect.stringContaining('text/html'),
    ]);
  }, 60_000);
}
