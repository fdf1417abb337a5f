// Laptops as they really are. The cases that need a fresh clone are in `pnpm test:install`.

import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer, type LookupFunction } from 'node:net';
import { join } from 'node:path';
import { ask } from '../support/http.ts';
import {
  freePort,
  runStayhub,
  START_TIMEOUT_MS,
  startPlatform,
  type TestPlatform,
} from '../support/platform.ts';

let platform: TestPlatform;
beforeAll(async () => {
  platform = await startPlatform();
}, START_TIMEOUT_MS);
afterAll(() => platform?.stop());

const otherPorts = async () => ({
  STAYHUB_PORT: String(await freePort()),
  STAYHUB_CONTROL_PORT: String(await freePort()),
});

test('with no platform up, a command says how to start one', async () => {
  const result = await runStayhub(['status'], { env: await otherPorts() });
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('npx pnpm@12 start') });
});

test('a busy port is named, with the variable that moves it', async () => {
  const env = { ...platform.env, STAYHUB_CONTROL_PORT: String(await freePort()) };
  const message = expect.stringMatching(`Port ${env.STAYHUB_PORT}, for the site, is in use.*STAYHUB_PORT`);
  expect(await runStayhub(['up'], { env })).toMatchObject({ code: 2, stderr: message });
  expect(await runStayhub(['doctor'], { env })).toMatchObject({ code: 1, stdout: message });
  expect((await platform.stayhub('doctor')).stdout).toContain('StayHub is running on them');
});

test("doctor notes that Grafana's port is busy, and does not fail for it", async () => {
  const port = await freePort();
  const other = createServer().listen(port, '127.0.0.1');
  await once(other, 'listening');
  const env = { ...platform.env, ...(await otherPorts()), STAYHUB_GRAFANA_PORT: String(port) };
  const { stdout } = await runStayhub(['doctor', '--json'], { env }).finally(() => other.close());
  expect(JSON.parse(stdout).checks).toContainEqual(
    expect.objectContaining({ name: 'Ports', verdict: 'note', fix: expect.stringContaining('GRAFANA_PORT') }),
  );
});

test('a second start on the same data folder is refused, and the first keeps serving', async () => {
  const env = { ...platform.env, ...(await otherPorts()) };
  expect(await runStayhub(['up'], { env })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('STAYHUB_DATA'),
  });
  expect((await ask(`${platform.siteUrl}/book/1`)).status).toBe(200);
});

test(
  'two copies run side by side, and a fault in one leaves the other alone',
  async () => {
    const second = await startPlatform();
    try {
      await second.control.injectFault('booking', { kind: 'error' });
      expect((await ask(`${second.siteUrl}/book/1`)).status).toBe(503);
      expect((await ask(`${platform.siteUrl}/book/1`)).status).toBe(200);
    } finally {
      await second.stop();
    }
    expect(await platform.control.status()).toMatchObject({ ready: true, faults: {} });
  },
  START_TIMEOUT_MS,
);

test('the site and the control room answer at a localhost that resolves to IPv6 first', async () => {
  const lookup: LookupFunction = (_name, _options, answer) =>
    answer(null, [
      { address: '::1', family: 6 },
      { address: '127.0.0.1', family: 4 },
    ]);
  for (const url of [platform.siteUrl, platform.controlUrl])
    expect((await ask(url.replace('127.0.0.1', 'localhost'), { lookup })).status).toBe(200);
});

test.each([
  ['STAYHUB_PORT', '80 80', 'STAYHUB_PORT must be a port from 1 to 65535'],
  ['STAYHUB_LOG_LEVEL', 'degub', 'STAYHUB_LOG_LEVEL cannot be "degub": use one of trace, debug,'],
  ['STAYHUB_DATABASE_URL', 'mysql://127.0.0.1/stayhub', 'STAYHUB_DATABASE_URL'],
])('a start with %s=%s is refused, and says why', async (variable, value, message) => {
  const env = { ...platform.env, ...(await otherPorts()), [variable]: value };
  const { code, stderr } = await runStayhub(['up'], { env });
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining(message) });
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('a data folder that cannot be made is named, with the variable that moves it', async () => {
  const file = join(platform.env.STAYHUB_DATA, 'a file');
  await writeFile(file, '');
  const env = { ...(await otherPorts()), STAYHUB_DATA: join(file, 'data') };
  const message = expect.stringMatching(/Cannot write to the data folder .*a file.*STAYHUB_DATA/);
  expect(await runStayhub(['up'], { env })).toMatchObject({ code: 2, stderr: message });
  expect(await runStayhub(['doctor'], { env })).toMatchObject({ code: 1, stdout: message });
});

test('an old Node is told so at once, by doctor and by every other command', async () => {
  const pretend = "Object.defineProperty(process.versions, 'node', { value: '20.9.0' })";
  const env = {
    ...platform.env,
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(pretend)}`,
  };
  const message = expect.stringMatching(/20\.9\.0.*Install Node 20\.19 or later/s);
  expect(await runStayhub(['up'], { env })).toMatchObject({ code: 2, stderr: message });
  expect(await runStayhub(['lab', 'list'], { env })).toMatchObject({ code: 2, stderr: message });
  expect(await runStayhub(['doctor'], { env })).toMatchObject({ code: 1, stdout: message });
});
