// Where everything listens. Under Compose each service has a host name and fixed ports.
// Without Docker, `stayhub up` picks free loopback ports and hands them to each process in STAYHUB_PORTS.

import { type ServerName, SERVERS, type ServiceName } from './servers.ts';

export type Listener = ServerName | 'control' | `${ServiceName}-admin`;
export type Environment = Record<string, string | undefined>;

/** The ports that a person opens, with the variable that moves each. */
export const PUBLIC_PORTS = {
  gateway: { variable: 'STAYHUB_PORT', port: 8080, what: 'the site' },
  control: { variable: 'STAYHUB_CONTROL_PORT', port: 8090, what: 'the control room' },
  grafana: { variable: 'STAYHUB_GRAFANA_PORT', port: 3000, what: 'Grafana' },
  prometheus: { variable: 'STAYHUB_PROMETHEUS_PORT', port: 9090, what: 'Prometheus' },
} as const;

export const COMPOSE_ADMIN_PORT = 9100;
const COMPOSE_PORTS: Partial<Record<Listener, number>> = { control: 8090, currency: 8081, mail: 8082 };

export function underCompose(env: Environment): boolean {
  return env['STAYHUB_NETWORK'] === 'compose';
}

/** The port on the laptop. It is NaN if the variable holds no port. */
export function publicPort(listener: keyof typeof PUBLIC_PORTS, env: Environment): number {
  const { variable, port } = PUBLIC_PORTS[listener];
  const chosen = Number(env[variable]?.trim() || port);
  return Number.isInteger(chosen) && chosen > 0 && chosen < 65_536 ? chosen : NaN;
}

/** What a person types into a browser. */
export function publicUrl(listener: keyof typeof PUBLIC_PORTS, env: Environment): string {
  return `http://127.0.0.1:${publicPort(listener, env)}`;
}

export function portOf(listener: Listener, env: Environment): number {
  if (underCompose(env))
    return listener.endsWith('-admin') ? COMPOSE_ADMIN_PORT : (COMPOSE_PORTS[listener] ?? 8080);
  if (listener === 'gateway' || listener === 'control') return publicPort(listener, env);
  const port = (JSON.parse(env['STAYHUB_PORTS'] ?? '{}') as Partial<Record<Listener, number>>)[listener];
  if (!port)
    throw new Error(`STAYHUB_PORTS has no port for ${listener}. Start the services with "stayhub up".`);
  return port;
}

export function bindHost(env: Environment): string {
  return underCompose(env) ? '0.0.0.0' : '127.0.0.1';
}

/** How one of StayHub's own processes reaches a server, or control. */
export function urlOf(listener: ServerName | 'control', env: Environment): string {
  const service = listener === 'control' ? listener : SERVERS[listener].service;
  return `http://${underCompose(env) ? service : '127.0.0.1'}:${portOf(listener, env)}`;
}
