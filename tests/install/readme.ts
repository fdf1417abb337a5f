// Runs the README's commands in this checkout, which laptop.ts has installed.

import assert from 'node:assert/strict';
import { appendFile } from 'node:fs/promises';
import type { Trace } from '@stayhub/topology';
import { ControlClient } from '@stayhub/topology/client';
import { eventually, freePort, START_TIMEOUT_MS } from '../support/platform.ts';
import { shellIn } from './steps.ts';

const [site, room] = [await freePort(), await freePort()];
const control = new ControlClient(`http://localhost:${room}`);
const $ = shellIn('.', {
  STAYHUB_PORT: `${site}`,
  STAYHUB_CONTROL_PORT: `${room}`,
  npm_config_loglevel: 'http',
});

async function stayhub(command: string) {
  const { stderr } = await $`npx pnpm@12 stayhub ${command.split(' ')}`;
  assert.doesNotMatch(stderr, /attempt \d failed/, 'npx waited for the registry.');
}

const platform = $({ reject: false, stdout: 'inherit', stderr: 'inherit' })`npx pnpm@12 start`;
try {
  await eventually(
    async () => platform.exitCode !== null || (await control.status()).ready,
    START_TIMEOUT_MS,
  );
  assert.equal(platform.exitCode, null, 'It did not start.');
  await stayhub('doctor');
  await stayhub('traffic 0.1');
  await stayhub('fault reviews slow 8s');
  await stayhub('policy apply resilient');
  const degraded = async () =>
    (await fetch(`http://localhost:${site}/hotels/7`)).headers.get('stayhub-degraded') === 'reviews';
  await eventually(degraded, 30_000);
  await stayhub('reset');
  await stayhub('exercise check reviews policies/answers/reviews.yaml');

  // The next command builds again. The services have yet to load their tracing, from the first build.
  await appendFile('packages/service-kit/src/tracing/tracer.ts', 'process.env.EDITED = "yes";\n');
  await stayhub('lab run friday --simulate');
  assert.equal((await control.send<Trace>('POST', '/api/trace', { path: '/hotels/7' })).status, 200);
} finally {
  platform.kill();
  await platform;
}
