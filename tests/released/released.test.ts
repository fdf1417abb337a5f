// Each archive here is a data folder that a release wrote. Never replace one: add the next with `pnpm test:keep`.

import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { extract } from 'tar';
import type { SavedRun } from '@stayhub/labs';
import { fileSource, resolvePolicy } from '@stayhub/topology/policy';
import { shippedPath } from '@stayhub/topology/shipped';
import { ask, sendJson } from '../support/http.ts';
import {
  eventually,
  freshEnv,
  START_TIMEOUT_MS,
  startPlatform,
  type TestPlatform,
} from '../support/platform.ts';
import type { Kept } from './kept.ts';

const archives = readdirSync(shippedPath('tests/released')).filter((file) => file.endsWith('.tar.br'));

describe.each(archives)('what %s stored', (archive) => {
  let folder: string;
  let kept: Kept;
  let platform: TestPlatform;

  beforeAll(async () => {
    folder = (await freshEnv()).STAYHUB_DATA;
    await extract({ file: shippedPath('tests/released', archive), cwd: folder });
    kept = JSON.parse(readFileSync(join(folder, 'kept.json'), 'utf8'));
    platform = await startPlatform({ STAYHUB_DATA: folder });
  }, START_TIMEOUT_MS);
  afterAll(async () => {
    await platform?.stop();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });

  const booking = async (id: string) =>
    JSON.parse(
      (await ask(`${platform.siteUrl}/bookings/${id}`, { headers: { accept: 'application/json' } })).text,
    );

  test('every booking reads as it did, and the work that was owed gets done', async () => {
    expect(kept.checkouts.map(({ answer }) => answer.status)).toEqual(
      expect.arrayContaining(['confirmed', 'declined', 'pending']),
    );
    for (const { answer } of kept.checkouts) {
      const settled =
        answer.status === 'declined' ? answer : { ...answer, status: 'confirmed', mail: 'sent' };
      await eventually(async () => (await booking(answer.id)).mail === settled.mail);
      expect(await booking(answer.id)).toMatchObject(settled);
    }
  });

  test('an old key gets its booking back, and nobody is charged again', async () => {
    for (const { key, form, answer } of kept.checkouts) {
      const { text } = await sendJson('POST', `${platform.siteUrl}/checkout`, form, {
        'idempotency-key': key,
      });
      expect(JSON.parse(text).id).toBe(answer.id);
    }
    const { code, stdout } = await platform.stayhub('audit', '--json');
    expect({ code, ...JSON.parse(stdout) }).toMatchObject({ code: 0, ...kept.audit, pending: 0 });
  });

  test('every lab result is listed, reads whole, and has its report', async () => {
    const listed = await platform.control.send<SavedRun[]>('GET', '/api/labs/results');
    expect(listed.map(({ id }) => id)).toEqual(Object.keys(kept.results));
    expect(listed).not.toEqual([]);
    for (const { id, reportUrl, title } of listed) {
      expect(await platform.control.send('GET', `/api/labs/results/${id}`)).toMatchObject(kept.results[id]!);
      expect((await ask(platform.controlUrl + reportUrl)).text).toContain(title);
    }
  });

  test('every policy file means what it did', () => {
    const meanings = Object.keys(kept.policies).map((file) => [
      file,
      resolvePolicy(fileSource(join(folder, file))).policy,
    ]);
    expect(meanings).not.toEqual([]);
    expect(Object.fromEntries(meanings)).toMatchObject(kept.policies);
  });
});
