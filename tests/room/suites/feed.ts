import { WebSocket } from 'ws';
import { eventually } from '../../support/platform.ts';
import { startRelay } from '../relay.ts';
import { greeting, guestSees, health, page, pane, platform, provoke, test, visit } from '../room.ts';

export function feedSuite() {
  test('says when the line is lost, reconnects, and catches up', async () => {
    provoke(/WebSocket connection|net::ERR_/);
    const relay = await startRelay(Number(platform.env.STAYHUB_CONTROL_PORT));
    try {
      await page.goto(relay.url);
      await page.getByText('Connected').waitFor();
      relay.cut();
      await page.getByRole('alert').getByText('Lost the connection').waitFor();
      await health('Unknown');
      await platform.control.applyPolicy({ name: 'while-away', yaml: 'reviews: { timeout: 1s }' });
      relay.mend();
      await pane('Timeline').getByText('Policy: while-away').waitFor();
      expect(await page.getByLabel('Policy', { exact: true }).inputValue()).toBe('while-away');
      expect(await page.getByRole('alert').count()).toBe(0);
    } finally {
      relay.stop();
    }
  });

  test('keeps the timeline and the charts over a reload', async () => {
    await visit();
    await platform.control.applyPolicy({ name: 'before-reload', yaml: 'reviews: { timeout: 1s }' });
    await guestSees(/\d+ reviews/);
    await pane('Good responses').getByText('Hotel page 100%').waitFor();
    await eventually(async () => (await greeting()).history.points.at(-1).pages.hotel);

    // With the guest pane blocked, whatever the chart draws comes from before the reload.
    provoke(/net::ERR_/);
    await page.route(`${platform.siteUrl}/**`, (route) => route.abort());
    await eventually(async () => (await greeting()).frame.pages.hotel === undefined);
    await page.reload();
    await pane('Timeline').getByText('Policy: before-reload').waitFor();
    const hasHotelLine = (canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      return data.some((red, at) => at % 4 === 0 && data[at + 2]! > 200 && red < 130 && data[at + 3]! > 200);
    };
    expect(await eventually(() => pane('Good responses').locator('canvas').evaluate(hasHotelLine))).toBe(
      true,
    );
  });

  test('hangs up while its tab is hidden', async () => {
    const setHidden = (value: boolean) =>
      page.evaluate((hidden) => {
        Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, value);
    const [first] = await Promise.all([page.waitForEvent('websocket'), visit()]);
    await page.getByText('Connected').waitFor();
    await Promise.all([first.waitForEvent('close'), setHidden(true)]);
    const [second] = await Promise.all([page.waitForEvent('websocket'), setHidden(false)]);
    expect(second.url()).toMatch(/\/api\/feed$/);
  });

  test('sends thirty tabs the same frames', async () => {
    const tabs = Array.from({ length: 30 }, () => {
      const texts: string[] = [];
      const socket = new WebSocket(`${platform.controlUrl}/api/feed`).on('message', (data: Buffer) =>
        texts.push(data.toString()),
      );
      return { socket, texts };
    });
    await eventually(() => tabs.every(({ texts }) => texts.length > 0));
    await platform.control.applyPolicy({ name: 'for-thirty', yaml: 'reviews: { timeout: 1s }' });
    const news = () => tabs.map(({ texts }) => texts.find((text) => text.includes('Policy: for-thirty')));
    await eventually(() => news().every(Boolean));
    for (const { socket } of tabs) socket.close();
    expect(new Set(news()).size).toBe(1);
  });
}
