// Builds dist/ when the project is packed, or installed from git. It is plain JavaScript, because
// nothing may be installed yet, and it installs with pnpm, because npm cannot install this workspace.

import { execSync } from 'node:child_process';

const { npm_config_user_agent: agent = '', npm_lifecycle_event: event } = process.env;
const underPnpm = agent.startsWith('pnpm/');

// pnpm also runs `prepare` after every install in a checkout, where each script builds when it needs to.
if (!(underPnpm && event === 'prepare')) {
  const pnpm = 'npx --yes pnpm@12';
  // `CI` lets pnpm replace a node_modules that npm made, without asking. Standard output is left to `npm pack`.
  const options = { stdio: ['ignore', 2, 2], env: { ...process.env, CI: 'true' } };
  execSync(`${pnpm} install --frozen-lockfile --ignore-scripts`, options);
  execSync(`${pnpm} build`, options);
}
