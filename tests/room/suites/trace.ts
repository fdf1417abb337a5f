import { button, expectAccessible, page, platform, test, visit } from '../room.ts';

export function traceSuite() {
  test('shows a timeout and the fallback that answered', async () => {
    await platform.control.applyPolicy({
      name: 'mine',
      yaml: 'reviews: { timeout: 300ms, fallback: hide-reviews }',
    });
    await platform.control.injectFault('reviews', { kind: 'slow', latency: '2s' });
    await visit('trace');
    await button('Trace').click();
    expect(await page.getByRole('row', { name: /^reviews/ }).innerText()).toMatch(/timeout.*hide-reviews/s);
    expect(await page.getByRole('row', { name: /^pricing/ }).innerText()).toContain('success');
  });

  test('draws the 27 calls of a retry storm in one click, and puts the settings back', async () => {
    await platform.control.applyPolicy({ name: 'resilient' });
    await visit('trace');
    await button('Show a retry storm').click();
    await page.getByText('27 calls to pricing').waitFor();
    expect(
      await page
        .getByRole('row', { name: /^quote/ })
        .locator('.attempt.failed')
        .count(),
    ).toBe(27);
    const { policy, faults, lab } = await platform.control.status();
    expect({ policy, faults, lab }).toEqual({ policy: 'resilient', faults: {}, lab: null });
    await expectAccessible();
  });
}
