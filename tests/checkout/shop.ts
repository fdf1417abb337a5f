// The services that a checkout needs, from dist/, with no supervisor: a test stops, kills and starts each itself.

import { type ChildProcess, fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { bookingIdFor } from '@stayhub/service-kit/idempotency';
import {
  type Audit,
  type Booking,
  type Charge,
  type MailAudit,
  SERVER_NAMES,
  SERVICE_NAMES,
  type Stay,
} from '@stayhub/topology';
import { ControlClient } from '@stayhub/topology/client';
import { shippedPath } from '@stayhub/topology/shipped';
import { metric } from '../support/http.ts';
import { type Env, eventually, freePort, runStayhub, START_TIMEOUT_MS } from '../support/platform.ts';
import type { Owner, Storage } from './storage.ts';

export type Shop = Awaited<ReturnType<typeof openShop>>;

export const CLEAN = { doubleCharged: 0, chargedWithoutBooking: 0, confirmedWithoutCharge: 0, overbooked: 0 };
const GUEST = { guestName: 'Ada Lovelace', email: 'ada@example.com' };

/** Read once, so that a test's dates stay in step if midnight passes while it runs. */
const STARTED_AT = Date.now();

export function inDays(days: number) {
  return new Date(STARTED_AT + days * 86_400_000).toISOString().slice(0, 10);
}

/** A GET, or with a body a POST. */
export async function ask(url: string, body?: unknown, key?: string) {
  const response = await fetch(url, {
    method: body === undefined ? 'GET' : 'POST',
    headers: {
      accept: 'application/json',
      'content-type': 'application/json',
      ...(key !== undefined && { 'idempotency-key': key }),
    },
    body: body === undefined ? undefined : JSON.stringify(body),
  });
  return { status: response.status, headers: response.headers, body: (await response.json()) as any };
}

async function freePorts(listeners: readonly string[]) {
  const ports: Record<string, number> = {};
  for (const listener of listeners) ports[listener] = await freePort();
  return ports;
}

export function allPorts() {
  return freePorts([...SERVER_NAMES, ...SERVICE_NAMES.map((name) => `${name}-admin`), 'control']);
}

export class Instance {
  readonly name: string;
  readonly url: string;
  readonly adminUrl: string;
  readonly env: Env;
  output = '';
  /** Resolves with the exit code of the latest process. */
  exited: Promise<number | null> = Promise.resolve(null);
  #child: ChildProcess | undefined;

  constructor(name: string, ports: Record<string, number>, env: Env) {
    this.name = name;
    this.url = `http://127.0.0.1:${ports[name]}`;
    this.adminUrl = `http://127.0.0.1:${ports[`${name}-admin`]}`;
    this.env = {
      ...env,
      STAYHUB_PORT: String(ports['gateway']),
      STAYHUB_CONTROL_PORT: String(ports['control']),
      STAYHUB_PORTS: JSON.stringify(ports),
    };
  }

  spawn() {
    const child = fork(shippedPath('dist/services', `${this.name}.js`), {
      env: { ...process.env, ...this.env },
      // As the supervisor starts them.
      execArgv: ['booking', 'payments'].includes(this.name) ? ['--liftoff-only'] : [],
      silent: true,
    });
    for (const stream of [child.stdout!, child.stderr!]) stream.on('data', (text) => (this.output += text));
    this.exited = Promise.all([once(child, 'exit'), once(child.stderr!, 'close')]).then(() => child.exitCode);
    this.#child = child;
    return this;
  }

  async ready() {
    const health = this.name === 'control' ? `${this.url}/api/status` : `${this.adminUrl}/health`;
    await eventually(
      async () => this.#child!.exitCode !== null || (await ask(health)).status === 200,
      START_TIMEOUT_MS,
    );
    if (this.#child!.exitCode !== null) throw new Error(`${this.name} did not start:\n${this.output}`);
  }

  start() {
    return this.spawn().ready();
  }

  stop() {
    if (this.#child?.connected) this.#child.disconnect();
    return this.exited;
  }

  kill() {
    this.#child?.kill('SIGKILL');
    return this.exited;
  }

  metric(name: string, ...labels: string[]) {
    return metric(`${this.adminUrl}/metrics`, name, ...labels);
  }
}

/** The second replica of booking calls the second replica of payments. Web calls the first. */
export async function openShop(storage: Storage, replicas = 1) {
  const ports = await allPorts();
  const portSets = [ports];
  while (portSets.length < replicas)
    portSets.push({
      ...ports,
      ...(await freePorts(['booking', 'booking-admin', 'payments', 'payments-admin'])),
    });

  const one = (name: string) => new Instance(name, ports, storage.env);
  const [controller, gateway, partners] = [one('control'), one('gateway'), one('partners')];
  const booking = portSets.map((set) => new Instance('booking', set, storage.env));
  const payments = portSets.map((set) => new Instance('payments', set, storage.env));
  const services = [...booking, ...payments, gateway, partners, one('web'), one('pricing')];
  const close = () => Promise.all([controller, ...services].map((each) => each.kill()));
  try {
    await controller.start();
    await Promise.all(services.map((each) => each.start()));
  } catch (error) {
    await close();
    throw error;
  }

  const control = new ControlClient(controller.url);
  const since = (time?: string) => (time ? `?since=${time}` : '');
  const audit = (time?: string) => control.send<Audit>('GET', `/api/audit${since(time)}`);
  const mail = (time?: string) => control.send<MailAudit>('GET', `/api/mail${since(time)}`);
  const availability = async ({ hotelId, checkIn, nights }: Stay) =>
    (await ask(`${booking[0]!.url}/availability?hotelId=${hotelId}&checkIn=${checkIn}&nights=${nights}`))
      .body;

  return {
    control,
    booking,
    payments,
    mailUrl: `http://127.0.0.1:${ports['mail']}`,
    close,
    audit,
    mail,
    availability,
    stayhub: (...args: string[]) => runStayhub(args, { env: controller.env }),
    /** Every line that a service wrote at the level of error. */
    errors: () =>
      services.flatMap(({ output }) => output.split('\n').filter((line) => line.includes('"level":"error"'))),
    /** What web would send to booking for a stay. */
    async order(stay: Stay, changes: object = {}) {
      const { totalCents, currency } = (await availability(stay)).quote;
      return {
        ...stay,
        ...GUEST,
        card: 'approved',
        quotedCents: totalCents,
        amountCents: totalCents,
        currency,
        ...changes,
      };
    },
    /** Straight to booking. Any number picks a replica. */
    book: (order: object, key: string = randomUUID(), replica = 0) =>
      ask(`${booking[replica % replicas]!.url}/bookings`, order, key),
    pay: (body: unknown, key?: string, replica = 0) =>
      ask(`${payments[replica % replicas]!.url}/payments`, body, key),
    /** As a guest, through the gateway. */
    checkOut: (form: object, key: string = randomUUID()) =>
      ask(`${gateway.url}/checkout`, { ...GUEST, ...form }, key),
    bookingOf: async (key: string): Promise<Booking> =>
      (await ask(`${booking[0]!.url}/bookings/${bookingIdFor(key)}`)).body,
    charges: async (reference: string): Promise<Charge[]> =>
      (await ask(`${payments[0]!.url}/payments?reference=${reference}`)).body.charges,
    /** The audit, once nothing is pending. A lab waits 45 s for that. */
    settled: (time?: string) =>
      eventually(async () => {
        const result = await audit(time);
        return result.pending === 0 ? result : undefined;
      }, 45_000),
    async tamper(owner: Owner, script: string) {
      if (storage.kind === 'PostgreSQL') return storage.run(owner, script);
      const instance = { booking, payments }[owner][0]!;
      await instance.stop();
      await storage.run(owner, script);
      await instance.start();
    },
  };
}
