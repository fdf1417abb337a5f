import { randomUUID } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { eventually, START_TIMEOUT_MS } from '../support/platform.ts';
import { describeOnServer } from './kinds.ts';
import { createLine } from './line.ts';
import { allPorts, ask, CLEAN, inDays, Instance, openShop, type Shop } from './shop.ts';
import { createStorage, type Storage } from './storage.ts';

const FROM_THE_FUTURE = "INSERT INTO migrations VALUES (99, 'from the future', 'payments')";

let storage: Storage;
const instances: Instance[] = [];

async function spawn(name: string, env = {}) {
  const instance = new Instance(name, await allPorts(), { ...storage.env, ...env });
  instances.push(instance);
  return instance.spawn();
}

async function expectRefusal(instance: Instance, message: RegExp) {
  expect([await instance.exited, instance.output]).toEqual([2, expect.stringMatching(message)]);
}

async function cleanUp() {
  await Promise.all(instances.map((each) => each.kill()));
  await storage.remove();
}

describe('an embedded database', () => {
  let payments: Instance;
  beforeAll(async () => {
    storage = await createStorage('PGlite');
  });
  afterAll(cleanUp);

  test(
    'opens after a kill in the middle of its creation',
    async () => {
      const folder = join(storage.env['STAYHUB_DATA']!, 'payments');
      payments = await spawn('payments');
      await eventually(async () =>
        (await readdir(folder, { recursive: true })).some((file) => file.endsWith('PG_VERSION')),
      );
      await payments.kill();
      expect(await readdir(folder)).not.toContain('data');
      await payments.start();
      expect((await readdir(folder)).toSorted()).toEqual(['claims', 'data']);
    },
    START_TIMEOUT_MS,
  );

  test('refuses a second process, and the first goes on', async () => {
    await expectRefusal(await spawn('payments'), /Another StayHub \(process \d+\) is using .*STAYHUB_DATA/);
    expect((await ask(`${payments.url}/payments?reference=a`)).status).toBe(200);
  });

  test('from a newer release is refused', async () => {
    await payments.stop();
    await storage.run('payments', FROM_THE_FUTURE);
    await expectRefusal(payments.spawn(), /from a newer StayHub/);
  });

  test('is not used in place of a server whose address is wrong', async () => {
    await expectRefusal(
      await spawn('payments', { STAYHUB_DATABASE_URL: 'localhost:5432' }),
      /must look like postgres:/,
    );
  });
});

describeOnServer('a PostgreSQL server', () => {
  let line: Awaited<ReturnType<typeof createLine>>;
  let shop: Shop;
  const stay = { hotelId: 1, checkIn: inDays(3), nights: 1 };

  beforeAll(async () => {
    storage = await createStorage('PostgreSQL');
    line = await createLine(storage);
  });
  afterAll(async () => {
    await shop?.close();
    line.cut();
    await cleanUp();
  });

  test(
    'that is not up yet is waited for, and replicas then migrate it together',
    async () => {
      const replicas = await Promise.all(
        [1, 2, 3].map(() => spawn('booking', { STAYHUB_DATABASE_URL: line.url })),
      );
      await eventually(() => replicas.every(({ output }) => output.includes('the database is unavailable')));
      await line.restore();
      await Promise.all(replicas.map((each) => each.ready()));
      expect(await Promise.all(replicas.map((each) => each.stop()))).toEqual([0, 0, 0]);

      shop = await openShop({ ...storage, env: { STAYHUB_DATABASE_URL: line.url } });
    },
    START_TIMEOUT_MS,
  );

  test.each(['cut', 'freeze'] as const)(
    'that fails (%s) gives 503, and is used again with no restart',
    async (fail) => {
      const key = randomUUID();
      const [booking, payments] = [shop.booking[0]!, shop.payments[0]!];
      const availability = `${booking.url}/availability?hotelId=1&checkIn=${stay.checkIn}&nights=1`;
      line[fail]();

      // More requests than the pool has connections. Under this policy only the database's own limits end a wait.
      const answers = await Promise.all([
        ...Array.from({ length: 30 }, () => ask(availability)),
        ask(`${payments.url}/payments`, { reference: key, amountCents: 1, currency: 'EUR' }, key),
        shop.checkOut(stay, key),
      ]);
      expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([503]));
      expect(await booking.metric('stayhub_bookings_pending')).toBeGreaterThanOrEqual(0);
      await expect(shop.audit()).rejects.toThrow(/ledger cannot be read/);

      await line.restore();
      await eventually(async () => (await shop.checkOut(stay, key)).status === 201);
      expect(await shop.settled()).toMatchObject(CLEAN);
      expect(shop.errors()).toEqual([]);
    },
  );

  test('that ends every connection does not end the services', async () => {
    for (const owner of ['booking', 'payments'] as const) {
      await storage.run(
        owner,
        'SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()',
      );
    }
    const key = randomUUID();
    await eventually(async () => (await shop.checkOut(stay, key)).status === 201);
    expect(await shop.settled()).toMatchObject(CLEAN);
  });

  test("is refused if the database is missing, another service's, or from a newer release", async () => {
    const using = (name: string) =>
      spawn('payments', { STAYHUB_DATABASE_URL: line.url.replace('{service}', name) });
    await expectRefusal(await using('missing'), /does not exist/);
    await expectRefusal(await using('booking'), /belongs to booking/);
    await storage.run('payments', FROM_THE_FUTURE);
    await expectRefusal(await using('payments'), /from a newer StayHub/);
  });
});
