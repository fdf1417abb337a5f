import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { median } from 'simple-statistics';
import { fridayTraffic } from '@stayhub/labs';
import { CITIES, type LeaseGrant, LIMITS, MAX_NIGHTS } from '@stayhub/topology';
import { shippedPath } from '@stayhub/topology/shipped';
import type { TestPlatform } from '../../tests/support/platform.ts';
import { command, duringTraffic, withPlatform } from './platform.ts';
import type { Measurement, Row } from './row.ts';
import { timings } from './timings.ts';

/** What to time, and how often if not as often as the rest of its kind. */
type Case = [name: string, work: () => Promise<unknown>, runs?: number];

const shipped = (file: string): string => readFileSync(shippedPath(file), 'utf8');
/** The file, filled up to the size limit with comments. */
const largest = (yaml: string): string =>
  yaml + '# A note.\n'.repeat(Math.floor((LIMITS.policyBytes - Buffer.byteLength(yaml)) / 10));

async function ask(url: string, method = 'GET', body?: object, accept = 'text/html'): Promise<string> {
  const headers = { accept, 'content-type': 'application/json', 'idempotency-key': randomUUID() };
  const response = await fetch(url, {
    method,
    headers,
    redirect: 'manual',
    ...(body && { body: JSON.stringify(body) }),
  });
  const text = await response.text();
  if (response.status >= 400)
    throw new Error(`${method} ${url} answered ${response.status}: ${text.slice(0, 200)}`);
  return text;
}

async function pages({ siteUrl }: TestPlatform): Promise<Case[]> {
  const get = (path: string): Case => [`GET ${path}`, () => ask(siteUrl + path)];
  const checkIn = new Date(Date.now() + 30 * 86_400_000).toISOString().slice(0, 10);
  const checkout = (hotelId: number, nights: number, guestName: string): Promise<string> =>
    ask(
      `${siteUrl}/checkout`,
      'POST',
      { hotelId, checkIn, nights, guestName, email: 'ada@example.com' },
      'application/json',
    );
  const { id } = JSON.parse(await checkout(1, 1, 'Ada')) as { id: string };
  return [
    ...['/', '/login', `/search?city=${CITIES[0]}`, '/search', '/hotels/1', '/book/1'].map(get),
    get(`/book/1?nights=${MAX_NIGHTS}&currency=USD`),
    ['GET /search, 100 characters', () => ask(`${siteUrl}/search?city=${'x'.repeat(100)}`)],
    ['POST /login', () => ask(`${siteUrl}/login`, 'POST', { name: 'Ada' })],
    ['POST /book/1', () => ask(`${siteUrl}/book/1`, 'POST', { checkIn, nights: 2 })],
    ['POST /checkout, 1 night', () => checkout(2, 1, 'Ada'), 3],
    [`POST /checkout, ${MAX_NIGHTS} nights`, () => checkout(3, MAX_NIGHTS, 'A'.repeat(100)), 3],
    ['GET /bookings/ID', () => ask(`${siteUrl}/bookings/${id}`)],
  ];
}

async function routes({ control, controlUrl }: TestPlatform): Promise<Case[]> {
  const route = (line: string, body?: object, runs?: number): Case => {
    const [method, path] = line.split(/,? /);
    return [`control: ${line}`, () => ask(controlUrl + path, method, body), runs];
  };
  const yaml = shipped('policies/resilient.yaml');
  const answer = shipped('policies/answers/reviews.yaml');
  const lease = async (): Promise<void> => {
    const { id } = await control.send<LeaseGrant>('POST', '/api/lease', { holder: 'bench' });
    await control.send('PUT', `/api/lease/${id}`);
    await control.send('DELETE', `/api/lease/${id}`);
  };
  const reads = [
    'status',
    'policy',
    'policies',
    'audit',
    'mail',
    'exercises',
    'labs',
    'labs/run',
    'labs/results',
  ];
  const [result] = await control.send<{ id: string }[]>('GET', '/api/labs/results');
  const web = (await control.status()).services.find(({ name }) => name === 'web');
  return [
    ...['/', '/metrics', ...reads.map((name) => `/api/${name}`)].map((path) => route(`GET ${path}`)),
    ['control: GET /api/labs/results/ID', () => ask(`${controlUrl}/api/labs/results/${result?.id}`)],
    ['control: GET /reports/ID', () => ask(`${controlUrl}/reports/${result?.id}`)],
    ['web: GET /metrics', () => ask(web?.metricsUrl ?? '')],
    route('POST /api/trace', { path: '/hotels/1' }, 3),
    route('PUT /api/faults/mail', { kind: 'error' }),
    route('DELETE /api/faults'),
    route('PUT /api/policy', { yaml }),
    route('PUT /api/policy, 64 kB', { yaml: largest(yaml) }),
    route('POST /api/policy/check', { yaml }),
    route('POST /api/policy/check, 64 kB', { yaml: largest(yaml) }),
    route('POST /api/exercises/reviews/check', { answer }, 1),
    route('PUT /api/traffic', { scale: 0 }),
    ['control: take, renew and release /api/lease', lease],
    route('POST /api/reset'),
  ];
}

function commands(platform: TestPlatform): Case[] {
  const large = join(platform.env.STAYHUB_DATA, 'large.yaml');
  writeFileSync(large, largest(shipped('policies/resilient.yaml')));
  const files: Record<string, string> = {
    '64kB.yaml': large,
    ANSWER: shippedPath('policies/answers/reviews.yaml'),
  };
  const stayhub = (line: string, runs?: number): Case => [
    `stayhub ${line}`,
    () =>
      command(
        platform,
        line.split(' ').map((word) => files[word] ?? word),
      ),
    runs,
  ];
  const [suggestName, suggest] = stayhub('policy suggest --for 2s');
  return [
    stayhub('policy apply resilient'),
    stayhub('policy apply 64kB.yaml'),
    stayhub('policy check 64kB.yaml'),
    stayhub('policy show'),
    [suggestName, () => duringTraffic(platform.siteUrl, fridayTraffic(), suggest), 1],
    stayhub('fault mail error'),
    stayhub('fault clear'),
    stayhub('traffic off'),
    stayhub('reset'),
    stayhub('audit'),
    stayhub('doctor', 1),
    stayhub('lab list'),
    stayhub('lab run friday --simulate', 1),
    stayhub('exercise list'),
    stayhub('exercise show reviews'),
    stayhub('exercise check reviews ANSWER', 1),
  ];
}

async function timeAll(cases: Case[], usualRuns: number): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const [name, work, runs = usualRuns] of cases) {
    measurements.push({ name, unit: 'ms', samples: await timings(runs, work) });
  }
  return measurements.sort((one, other) => median(other.samples) - median(one.samples));
}

export const row: Row = {
  name: 'everything',
  title: 'Every other page, route and command',
  method:
    'One at a time on an idle platform, slowest first within commands, routes and pages. Large input is at the stated ' +
    "limit. A page's time includes the simulated service times behind it: about 300 ms for a payment.",
  run: () =>
    withPlatform(async (platform) => [
      // The commands go first, because the lab leaves the result that the routes read.
      ...(await timeAll(commands(platform), 3)),
      ...(await timeAll(await routes(platform), 9)),
      ...(await timeAll(await pages(platform), 9)),
    ]),
};
