// PostgreSQL inside the service's own process, for a laptop with no Docker.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { PGlite } from '@electric-sql/pglite';
import gracefulFs from 'graceful-fs';
import { shippedPath } from '@stayhub/topology/shipped';
import type { Logger } from '../log.ts';
import { type Database, DatabaseSetupError, type Sql } from './database.ts';
import { lockFolder } from './folder-lock.ts';
import { startPGlite } from './pglite.ts';
import { repeat } from './repeat.ts';

const UPKEEP_MS = 60_000;

export async function openEmbedded(folder: string, log: Logger): Promise<Database> {
  const unlock = await lockFolder(folder);
  const pglite = await open(folder).catch(async (cause: unknown) => {
    await unlock();
    throw new DatabaseSetupError(
      `The database in ${folder} cannot be opened (${(cause as Error).message}). Check that there is free disk space and memory. ` +
        `To start with no bookings, delete ${dirname(folder)}, or set STAYHUB_DATA to another folder.`,
      { cause },
    );
  });
  const database = sqlOf(pglite);
  const upkeep = repeat('database upkeep', UPKEEP_MS, log, () => keepUp(database));

  return {
    ...database,
    transaction: (work) => pglite.transaction((transaction) => work(sqlOf(transaction))),
    async close() {
      await upkeep.stop();
      // A short session gets its upkeep too.
      await keepUp(database);
      await pglite.close();
      await unlock();
    },
  };
}

async function open(folder: string): Promise<PGlite> {
  const data = join(folder, 'data');
  if (!existsSync(data)) await create(folder, data);
  // The creator of a killed process may still be writing to its draft. Then it goes at the next start.
  for (const name of await readdir(folder)) {
    if (name.startsWith('draft-')) await rm(join(folder, name), { recursive: true }).catch(() => {});
  }
  return startPGlite(data);
}

/** It gets its real name only when it is whole, so a kill on the way leaves nothing that looks like a database. */
async function create(folder: string, data: string): Promise<void> {
  const draft = await mkdtemp(join(folder, 'draft-'));
  const creator = fork(shippedPath('dist/processes/create-database.js'), [draft], {
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const kill = (): void => void creator.kill('SIGKILL');
  process.on('exit', kill);
  await once(creator, 'exit');
  process.off('exit', kill);
  if (creator.exitCode !== 0) throw new Error(`creating it ended with ${creator.signalCode ?? 'an error'}`);
  // On Windows a virus scanner holds new files for a moment, and this waits for it.
  await promisify(gracefulFs.rename)(draft, data);
}

function sqlOf(target: Pick<PGlite, 'query'>): Sql {
  return {
    query: async <Row>(statement: string, params?: unknown[]) =>
      (await target.query<Row>(statement, params)).rows,
  };
}

/** What a server's background processes do. Without it, dead rows and the write-ahead log grow for ever. */
async function keepUp(sql: Sql): Promise<void> {
  const tables = await sql.query<{ name: string }>(
    "SELECT quote_ident(tablename) AS name FROM pg_tables WHERE schemaname = 'public'",
  );
  for (const statement of [...tables.map(({ name }) => `VACUUM (ANALYZE) ${name}`), 'CHECKPOINT']) {
    // Requests get a turn between statements.
    await new Promise(setImmediate);
    await sql.query(statement);
  }
}
