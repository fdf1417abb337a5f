// A checkout on an awkward laptop: CRLF, an odd path, an ordinary user, and then no network.

import assert from 'node:assert/strict';
import { chown, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { shippedPath } from '@stayhub/topology/shipped';
import { shellIn, step } from './steps.ts';

const NOBODY = 65_534;
/** Gives the rest of the command a network with only loopback, on which `localhost` is IPv6 first. */
const ISOLATE = 'ip link set lo up && mount --bind "$0" /etc/hosts && exec "$@"';

export async function checkLaptop() {
  const home = await mkdtemp(join(tmpdir(), 'stayhub laptop '));
  const clone = join(home, "Zoë's projects (2) & #1 100%", 'stay hub');
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) await chown(home, user.uid, user.gid);
  const env = { npm_config_yes: 'true', STAYHUB_DATA: '', ...(user && { HOME: home }) };
  const atHome = shellIn(home, env)({ ...user });
  const $ = atHome({ cwd: clone });

  try {
    await step('git checks it out with LF, even where it is set to write CRLF', async () => {
      const bundle = join(home, 'stayhub.bundle');
      await shellIn(shippedPath())`git bundle create ${bundle} HEAD`;
      await atHome`git clone --config core.autocrlf=true ${bundle} ${clone}`;
      assert.doesNotMatch((await $`git ls-files --eol`).stdout, /w\/crlf/);
    });

    await step(
      'with CRLF in every file all the same, an ordinary user installs it in an odd path',
      async () => {
        for (const line of (await $`git ls-files --eol`).stdout
          .split('\n')
          .filter((each) => /w\/lf/.test(each))) {
          const file = join(clone, line.split('\t')[1]!);
          await writeFile(file, (await readFile(file, 'utf8')).replaceAll('\n', '\r\n'));
        }
        await $`npx pnpm@12 stayhub --help`;
      },
    );

    const readme = ['node', '--import', 'tsx', 'tests/install/readme.ts'];
    const isolated = ['--map-root-user', '--net', '--mount'];
    if ((await $({ reject: false })`unshare ${isolated} ip link`).failed) {
      console.log('skipped   no network, and an IPv6 localhost: they need Linux user namespaces and ip');
      await step("the README's commands work", () => $`${readme}`);
    } else {
      const hosts = join(home, 'hosts');
      await writeFile(hosts, '::1 localhost\n127.0.0.1 localhost\n');
      // Setting the network up takes root inside the namespace. StayHub then runs as the user again.
      const asUser = ['unshare', `--map-user=${user?.uid ?? userInfo().uid}`];
      await step(
        "the README's commands work with no network, and with an IPv6 localhost",
        () => $`unshare ${isolated} sh -c ${ISOLATE} ${hosts} ${asUser} ${readme}`,
      );
    }
  } finally {
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
