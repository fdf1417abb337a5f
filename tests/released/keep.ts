// pnpm test:keep NAME: uses this release as an attendee would, and keeps what it stored for released.test.ts.

import { createWriteStream } from 'node:fs';
import { cp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { constants, createBrotliCompress } from 'node:zlib';
import { create } from 'tar';
import { globSync } from 'tinyglobby';
import type { SavedRun } from '@stayhub/labs';
import { fileSource, resolvePolicy } from '@stayhub/topology/policy';
import { shippedPath } from '@stayhub/topology/shipped';
import { sendJson } from '../support/http.ts';
import { freshEnv, startPlatform } from '../support/platform.ts';
import type { Kept } from './kept.ts';

const [name] = process.argv.slice(2);
if (!name) throw new Error('Usage: pnpm test:keep NAME');

const { STAYHUB_DATA: folder } = await freshEnv();
const platform = await startPlatform({ STAYHUB_DATA: folder });
const { control } = platform;
const kept: Kept = { checkouts: [], audit: {}, policies: {}, results: {} };

async function checkOut(key: string, changes: object = {}) {
  const checkIn = new Date(Date.now() + 3000 * 86_400_000).toISOString().slice(0, 10);
  const form = { hotelId: 7, checkIn, nights: 2, guestName: 'Zoë 张', email: 'zoe@example.com', ...changes };
  const { text } = await sendJson('POST', `${platform.siteUrl}/checkout`, form, { 'idempotency-key': key });
  kept.checkouts.push({ key, form, answer: JSON.parse(text) });
}

try {
  for (const lab of ['friday --simulate', 'herd --simulate', 'blip --scale 0.1'])
    await platform.stayhub('lab', 'run', ...lab.split(' '));
  for (const { id } of await control.send<SavedRun[]>('GET', '/api/labs/results'))
    kept.results[id] = await control.send('GET', `/api/labs/results/${id}`);

  await checkOut('confirmed', { currency: 'CHF' });
  await checkOut('declined', { card: 'declined' });
  await control.injectFault('mail', { kind: 'down' });
  await checkOut('mail still owed', { nights: 30 });
  await control.injectFault('payments', { kind: 'lose-response' });
  await checkOut('charged, and still pending');
  // Draining clears any other fault, which could let the pending booking settle.
  await control.injectFault('payments', { kind: 'down' });
  kept.audit = await control.send('GET', '/api/audit');
} finally {
  await platform.stop();
}

await cp(shippedPath('policies'), join(folder, 'policies'), { recursive: true });
const policies = ['policies/*.yaml', 'policies/answers/{reviews,recommendations,checkout,retry-owner}.yaml'];
for (const file of globSync(policies, { cwd: folder })) {
  const { calls, servers } = resolvePolicy(fileSource(join(folder, file))).policy;
  kept.policies[file] = { calls, servers };
}

await writeFile(join(folder, 'kept.json'), JSON.stringify(kept));
const file = shippedPath('tests/released', `${name}.tar.br`);
// The two databases are nearly alike, and a wide window stores that once.
const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 9 };
const archive = create({ cwd: folder, portable: true }, ['.']);
await pipeline(archive, createBrotliCompress({ params }), createWriteStream(file));
await rm(folder, { recursive: true });
console.log(`Kept ${file}`);
