// Bundles everything that runs into dist/. With --if-stale it does nothing unless a source has changed.

import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, parse } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { globSync } from 'tinyglobby';

const STAMP = 'dist/.built';

function isFresh(): boolean {
  if (!existsSync(STAMP)) return false;
  const builtAt = statSync(STAMP).mtimeMs;
  const sources = globSync(['{packages,services}/*/{src,room}/**', 'scripts/build.ts', 'pnpm-lock.yaml'], {
    ignore: ['**/node_modules/**', '**/*.test.*'],
  });
  return sources.every((file) => statSync(file).mtimeMs < builtAt);
}

function entries(pattern: string, nameOf: (file: string) => string): Record<string, string> {
  return Object.fromEntries(globSync(pattern).map((file) => [nameOf(file), file]));
}

const common: BuildOptions = { bundle: true, format: 'esm', logLevel: 'warning', charset: 'utf8' };

const node: BuildOptions = {
  ...common,
  entryPoints: {
    stayhub: 'packages/cli/src/main.ts',
    ...entries('services/*/src/main.ts', (file) => `services/${basename(dirname(dirname(file)))}`),
    // Whatever runs in a process of its own, such as the traffic generator.
    ...entries('{packages,services}/*/src/processes/*.ts', (file) => `processes/${parse(file).name}`),
  },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  platform: 'node',
  target: 'node20.19',
  // Each process and command loads only the chunks that it needs.
  splitting: true,
  // PGlite finds its WebAssembly beside its own files.
  external: ['@electric-sql/pglite', 'pg-native'],
  // The CommonJS libraries in the bundle call `require` for Node's own modules.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
};

const browser: BuildOptions = {
  ...common,
  entryPoints: globSync(['services/control/room/{main.tsx,index.html}']),
  outdir: 'dist/room',
  loader: { '.html': 'copy', '.svg': 'dataurl', '.woff2': 'file' },
  splitting: true,
  minify: true,
};

const onlyIfStale = process.argv.includes('--if-stale');
// A command in a second terminal builds under a running platform, which may still need its old chunks.
if (!onlyIfStale) rmSync('dist', { recursive: true, force: true });
if (!onlyIfStale || !isFresh()) {
  await Promise.all([build(node), build(browser)]);
  writeFileSync(STAMP, '');
}
