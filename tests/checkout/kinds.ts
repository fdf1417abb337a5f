import { START_TIMEOUT_MS } from '../support/platform.ts';
import { openShop, type Shop } from './shop.ts';
import { createStorage, type Kind, SERVER_URL, type Storage } from './storage.ts';

export const describeOnServer = SERVER_URL ? describe : describe.skip;

/** One suite, run against a shop on each kind of database. Only a server can have two replicas of a service. */
export function describeOnBoth(suite: (shop: Shop) => void) {
  describe('on PGlite', () => suite(useShop('PGlite', 1)));
  describeOnServer('on a PostgreSQL server, with two replicas', () => suite(useShop('PostgreSQL', 2)));
}

/** The shop is an empty object until the first test of the enclosing `describe`. */
function useShop(kind: Kind, replicas: number) {
  const shop: Partial<Shop> = {};
  let storage: Storage | undefined;
  beforeAll(async () => {
    storage = await createStorage(kind);
    Object.assign(shop, await openShop(storage, replicas));
  }, START_TIMEOUT_MS);
  afterAll(async () => {
    await shop.close?.();
    await storage?.remove();
  });
  afterEach(() => expect(shop.errors?.()).toEqual([]));
  return shop as Shop;
}
