// pnpm test:install [laptop|packages] [--skip-lab]: installs the last commit as a user would, in empty folders.
// It needs git, npm and the npm registry.

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { choose } from '@stayhub/topology';
import { shippedPath } from '@stayhub/topology/shipped';
import { checkLaptop } from './laptop.ts';
import { checkLibrary } from './library.ts';
import { pack, shellIn, step } from './steps.ts';
import { checkWorkshop } from './workshop.ts';

const { values, positionals: only } = parseArgs({
  allowPositionals: true,
  options: { 'skip-lab': { type: 'boolean' } },
});
const runLab = !values['skip-lab'];

const scratch = await mkdtemp(join(tmpdir(), 'stayhub install '));

async function checkPackages() {
  const clone = join(scratch, 'clone');
  await shellIn(scratch)`git clone ${shippedPath()} ${clone}`;

  const tarball = await step('npm packs stayhub in a fresh clone', () => pack('npm', clone, scratch));
  for (const packer of ['npm', 'pnpm'] as const) {
    const library = await step(`${packer} packs @stayhub/resilience`, () =>
      pack(packer, join(clone, 'packages/resilience'), scratch),
    );
    await checkLibrary(library, scratch);
  }
  await step('packing leaves the clone as it was', () => shellIn(clone)`git diff --exit-code`);

  await checkWorkshop('the tarball', tarball, scratch, runLab);
  await checkWorkshop('git', `git+${pathToFileURL(clone).href}`, scratch, runLab);
}

try {
  const checks = { laptop: checkLaptop, packages: checkPackages };
  const names = only.map((name) => choose('check', name, ['laptop', 'packages'] as const));
  for (const check of names.length > 0 ? names.map((name) => checks[name]) : Object.values(checks))
    await check();
} finally {
  await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
}
