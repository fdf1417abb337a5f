import { eventually } from '../../support/platform.ts';
import { button, expectAccessible, page, pane, platform, provoke, test, visit } from '../room.ts';

export function policySuite() {
  const editor = () => page.getByRole('textbox', { name: 'The policy, as YAML' });
  async function type(text: string) {
    await editor().press('ControlOrMeta+a');
    await page.keyboard.insertText(text);
  }

  test('refuses a bad policy at its line, and changes nothing', async () => {
    provoke(/status of 400.*\/api\/policy/);
    await visit('policy');
    await type('reviews:\n  timeout: 300ms\n  fallbak: hide-reviews\n');
    await button('Apply').click();
    await page.getByText('Refused', { exact: true }).waitFor();
    expect(await page.getByRole('alert').innerText()).toMatch(/line 3.*did you mean fallback/);
    await eventually(
      async () =>
        (await page.locator('.cm-lintRange-error').allInnerTexts()).join('') === 'fallbak: hide-reviews',
    );
    expect((await platform.control.status()).policy).toBe('friday');
    await expectAccessible();
  });

  test('applies a policy in spite of its findings, and shows its markup as text', async () => {
    const comment = '# <img src=x onerror="document.title=1"><b id="mine">bold</b>';
    const yaml = `${comment}\nextends: resilient\nreviews:\n  timeout: 2s\n`;
    await visit('policy');
    await type(yaml);
    await pane('Review').getByRole('button', { name: 'line 4' }).first().waitFor();
    await button('Apply').click();
    await page.getByText('Active', { exact: true }).waitFor();
    expect(await platform.control.policy()).toMatchObject({ name: 'edited', yaml });

    await page.reload();
    await editor().getByText(comment).waitFor();
    expect(await page.locator('#mine, img[src=x]').count()).toBe(0);
  });
}
