import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { LabList, LabResult, LabRun, SavedRun } from '@stayhub/labs/model';
import { launchBrowser, openPage, seriousAxeFindings } from '../support/browser.ts';
import {
  eventually,
  spawnStayhub,
  START_TIMEOUT_MS,
  startPlatform,
  type TestPlatform,
} from '../support/platform.ts';
import { browserTest } from '../support/tools.ts';

/** It has no timeout that a busy machine could trip, and its title tries to be markup. */
const tinyLab = (faultSeconds: number) => `
title: Tiny <script>document.title = 'ran'</script>
question: Do the stars go?
traffic: { hotel: 20/s }
timeline: { healthy: 0s, fault: ${faultSeconds}s, after: 0s }
faults: { reviews: { kind: error } }
arms:
  hidden:
    title: A fallback
    policy: { reviews: { timeout: none, fallback: hide-reviews } }
    expect: { run: { degraded hotel: at least 50% } }
explanation: '{hidden run: degraded hotel} of pages fell back.'
`;

const MONEY_LAB = `
title: Money
question: Who pays twice?
traffic: { checkout: 5/s }
timeline: { healthy: 0s, fault: 2s, after: 1s }
faults: { payments: { kind: lose-response, count: 1 } }
arms:
  no-key:
    title: No key
    policy:
      web: { timeout: none }
      payments: { timeout: none, retry: { maxAttempts: 2, unsafe: true }, idempotencyKey: none }
    expect:
      run: { charged-twice: exactly 1, charged-untold: exactly 1, confirmed: exactly 100%, mailed-once: exactly 100% }
explanation: One guest.
`;

const SHEDDING_LAB = `
title: Shedding
question: What does a full server say?
traffic: { login: 1/s }
timeline: { healthy: 0s, fault: 1s, after: 0s }
standing: { pricing: { kind: hang } }
arms:
  shed:
    title: One worker and no queue
    policy: { servers: { pricing: { workers: 1, queue: 0 } } }
    expect: { run: { retry-after pricing: exactly 100% } }
explanation: Come back later.
`;

let platform: TestPlatform;
let short: string;
let long: string;

beforeAll(async () => {
  platform = await startPlatform();
  [short, long] = ['short', 'long'].map((name) => join(platform.env.STAYHUB_DATA, `${name}.yaml`)) as [
    string,
    string,
  ];
  await writeFile(short, tinyLab(2));
  await writeFile(long, tinyLab(120));
}, START_TIMEOUT_MS);
afterAll(() => platform.stop());

beforeEach(async () => {
  await platform.control.reset();
  await platform.control.applyPolicy({ name: 'resilient' });
  await platform.control.injectFault('mail', { kind: 'error' });
  await platform.control.setTraffic(0.05);
});

async function settings() {
  const { policy, faults, traffic, lab } = await platform.control.status();
  return { policy, faults: Object.keys(faults), traffic, lab };
}
const AS_FOUND = { policy: 'resilient', faults: ['mail'], traffic: 0.05, lab: null };

async function startLongLab() {
  const runner = spawnStayhub(['lab', 'run', long], { env: platform.env });
  await eventually(async () => (await settings()).faults.includes('reviews'), 25_000);
  return runner;
}

/** A busy machine may rightly withhold the verdict, and must then say so by its exit code. */
function expectVerdict(
  { code, stdout }: { code: number | null; stdout: string },
  verdict: string,
  exitCode: number,
) {
  const result = JSON.parse(stdout) as LabResult & { files: { result: string; report: string } };
  const keptUp = result.arms.every(({ machine }) => machine!.keptUp);
  expect([result.verdict, code]).toEqual(keptUp ? [verdict, exitCode] : ['inconclusive', 3]);
  return result;
}

describe('stayhub lab run', () => {
  browserTest()(
    'measures the running platform, saves the result and a report that needs nothing else, and restores',
    async () => {
      const { arms, files } = expectVerdict(await platform.stayhub('lab', 'run', short, '--json'), 'pass', 0);
      expect(arms[0]!.figures[0]).toMatchObject({ key: 'run: degraded hotel', met: true });
      expect(JSON.parse(await readFile(files.result, 'utf8'))).toMatchObject({
        version: 1,
        lab: 'short',
        arms,
      });
      expect(await settings()).toEqual(AS_FOUND);

      const browser = await launchBrowser();
      try {
        const { page, errors } = await openPage(browser);
        const fetched: string[] = [];
        page.on('request', (request) => fetched.push(request.url()));
        await page.goto(pathToFileURL(files.report).href);
        expect(await page.textContent('h1')).toBe("Tiny <script>document.title = 'ran'</script>");
        expect(await page.locator('svg rect').count()).toBeGreaterThan(2);
        expect([fetched.length, errors, await seriousAxeFindings(page)]).toEqual([1, [], []]);
      } finally {
        await browser.close();
      }
    },
    60_000,
  );

  test("fails when an arm's policy is replaced by one that misses its bounds", async () => {
    const { arms } = expectVerdict(
      await platform.stayhub('lab', 'run', short, '--arm', 'hidden=friday', '--json'),
      'fail',
      1,
    );
    expect(arms[0]!.figures[0]).toMatchObject({ value: 0, met: false });
  });

  test('counts the charges and the mail of its own guests', async () => {
    const file = join(platform.env.STAYHUB_DATA, 'money.yaml');
    await writeFile(file, MONEY_LAB);
    const { arms } = expectVerdict(await platform.stayhub('lab', 'run', file, '--json'), 'pass', 0);
    expect(arms[0]!.figures.filter(({ met }) => met === false)).toEqual([]);
  }, 90_000);

  test('sees Retry-After on what a server behind the gateway sheds', async () => {
    const file = join(platform.env.STAYHUB_DATA, 'shedding.yaml');
    await writeFile(file, SHEDDING_LAB);
    const { arms } = expectVerdict(await platform.stayhub('lab', 'run', file, '--json'), 'pass', 0);
    expect(arms[0]!.figures[0]).toMatchObject({ key: 'run: retry-after pricing', value: 1 });
  });

  test('refuses a second run while one is going, and restores the platform on Ctrl-C', async () => {
    const { child, done } = await startLongLab();
    expect(await platform.stayhub('lab', 'run', short)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('A lab is running'),
    });
    // Windows cannot send a child SIGINT. Losing its parent stops it the same way.
    if (process.platform === 'win32') child.disconnect();
    else child.kill('SIGINT');
    expect((await done).code).toBe(130);
    expect(await settings()).toEqual(AS_FOUND);
  });

  test('leaves no fault behind when it is killed', async () => {
    (await startLongLab()).child.kill('SIGKILL');
    await eventually(async () => (await settings()).lab === null);
    expect(await settings()).toEqual(AS_FOUND);
  });

  test('stops and says why when someone resets the platform', async () => {
    const { done } = await startLongLab();
    await platform.control.reset();
    expect(await done).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('no longer holds the platform'),
    });
  });

  test.each([
    ['fridy', 'did you mean friday?'],
    ['friday --scale 0', '--scale: must be a number from 0.1'],
    ['friday --arm resilent=friday', 'did you mean resilient?'],
    ['friday --policy nowhere.yaml', 'no such file'],
    ['double-charge --simulate', 'cannot be simulated'],
    ['herd', 'add --simulate'],
  ])('refuses "%s" and changes nothing', async (args, message) => {
    expect(await platform.stayhub('lab', 'run', ...args.split(' '))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
    expect(await settings()).toEqual(AS_FOUND);
  });
});

describe("control's labs", () => {
  const current = () => platform.control.send<LabRun>('GET', '/api/labs/run');

  test('run one at a time, report progress, and restore the platform when stopped', async () => {
    const { control } = platform;
    expect((await control.send<LabList>('GET', '/api/labs')).map(({ name }) => name)).toEqual(
      expect.arrayContaining(['friday', 'herd']),
    );
    await control.send('POST', '/api/labs/run', { lab: 'retry-storm' });
    await expect(control.send('POST', '/api/labs/run', { lab: 'friday' })).rejects.toMatchObject({
      status: 409,
    });
    await eventually(async () => {
      const run = await current();
      return run.state === 'running' && run.progress;
    });
    expect(await control.send('DELETE', '/api/labs/run')).toMatchObject({
      lab: 'retry-storm',
      state: 'stopped',
    });
    expect(await settings()).toEqual(AS_FOUND);
  });

  test('save a run, serve its report, and pass over a damaged file', async () => {
    const { control, controlUrl, env } = platform;
    await control.send('POST', '/api/labs/run', { lab: 'retry-storm', simulate: true });
    await eventually(async () => (await current()).state !== 'running', 25_000);
    const { saved } = (await current()) as { saved: SavedRun };
    expect(saved).toMatchObject({ lab: 'retry-storm', verdict: 'pass', simulated: true });
    expect(await (await fetch(controlUrl + saved.reportUrl)).text()).toContain('simulated, not measured');

    await writeFile(join(env.STAYHUB_DATA, 'labs', '2999-01-01T000000-000-damaged.json'), '{');
    expect((await control.send<SavedRun[]>('GET', '/api/labs/results'))[0]).toEqual(saved);
    expect((await fetch(`${controlUrl}/api/labs/results/..%2F..%2Fshort`)).status).toBe(404);
  });
});
