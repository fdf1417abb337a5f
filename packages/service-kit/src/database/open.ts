import { sleep } from '@stayhub/resilience';
import { dataPath } from '@stayhub/topology/shipped';
import type { Logger } from '../log.ts';
import { refuseToStart } from '../refuse-to-start.ts';
import type { Service } from '../service.ts';
import {
  type Database,
  DatabaseSetupError,
  DatabaseUnavailableError,
  rehearse,
  type Sql,
} from './database.ts';
import { migrate, type Migration } from './migrate.ts';

const RETRY_MS = 250;
/** SQLSTATEs: a wrong user or password, no such database, no right to create tables. */
const REFUSED = /^(28|3D|42501)/;

/**
 * The service's own database, migrated, warm, and closed at shutdown. It waits for a server that is not up yet.
 * If starting again could not help, it says why and ends the process with code 2.
 * @param warmUp the service's usual statements, which are run once and rolled back
 */
export async function openDatabase(
  service: Service,
  migrations: readonly Migration[],
  warmUp: (sql: Sql) => Promise<unknown>,
): Promise<Database> {
  try {
    const database = await connect(service.name, service.log);
    service.afterDrain(() => database.close());
    await untilAvailable(async () => {
      await migrate(database, service.name, migrations);
      await rehearse(database, warmUp);
    });
    return database;
  } catch (error) {
    if (!(error instanceof DatabaseSetupError)) throw error;
    return refuseToStart(error.message);
  }
}

/** Each driver is loaded only if it is used. */
async function connect(name: string, log: Logger): Promise<Database> {
  const url = process.env['STAYHUB_DATABASE_URL']?.trim().replaceAll('{service}', name);
  if (!url) return (await import('./embedded.ts')).openEmbedded(dataPath(name), log);
  if (!/^postgres(ql)?:\/\//.test(url) || !URL.canParse(url)) {
    throw new DatabaseSetupError(
      'STAYHUB_DATABASE_URL must look like postgres://user:password@host:5432/{service}. Unset it to use the embedded database.',
    );
  }
  return (await import('./server.ts')).connectToServer(url, log);
}

async function untilAvailable(work: () => Promise<void>): Promise<void> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      const { code = '', message } = error as NodeJS.ErrnoException;
      if (REFUSED.test(code))
        throw new DatabaseSetupError(`PostgreSQL refused: ${message}. Check STAYHUB_DATABASE_URL.`);
      if (!(error instanceof DatabaseUnavailableError)) throw error;
      await sleep(RETRY_MS);
    }
  }
}
