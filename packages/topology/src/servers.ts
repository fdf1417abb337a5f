/** The processes that serve guests. Control is not among them. */
export const SERVICE_NAMES = [
  'gateway',
  'web',
  'booking',
  'reviews',
  'pricing',
  'payments',
  'partners',
] as const;
export type ServiceName = (typeof SERVICE_NAMES)[number];

/** A server is a listener with its own workers and fault knob. `partners` hosts three. */
export const SERVER_NAMES = [
  'gateway',
  'web',
  'booking',
  'reviews',
  'pricing',
  'payments',
  'recommendations',
  'currency',
  'mail',
] as const;
export type ServerName = (typeof SERVER_NAMES)[number];

export interface Latency {
  medianMs: number;
  p99Ms: number;
}

export interface Server {
  service: ServiceName;
  /** The simulated time that a healthy request takes. A server without one does only real work. */
  serviceTime?: Latency;
  /** The same on every chart. */
  colour: string;
}

export const SERVERS: Record<ServerName, Server> = {
  gateway: { service: 'gateway', colour: '#64748b' },
  web: { service: 'web', colour: '#8b98a9' },
  booking: { service: 'booking', colour: '#0072b2' },
  reviews: { service: 'reviews', serviceTime: { medianMs: 30, p99Ms: 80 }, colour: '#e8590c' },
  pricing: { service: 'pricing', serviceTime: { medianMs: 25, p99Ms: 50 }, colour: '#009e73' },
  payments: { service: 'payments', serviceTime: { medianMs: 300, p99Ms: 900 }, colour: '#8a63d2' },
  recommendations: { service: 'partners', serviceTime: { medianMs: 60, p99Ms: 150 }, colour: '#56b4e9' },
  currency: { service: 'partners', serviceTime: { medianMs: 20, p99Ms: 50 }, colour: '#d4a900' },
  mail: { service: 'partners', serviceTime: { medianMs: 100, p99Ms: 300 }, colour: '#cc79a7' },
};

/** Every server but the gateway has the fault knob. */
export const FAULTY_SERVERS: readonly ServerName[] = SERVER_NAMES.filter((name) => name !== 'gateway');

/** How many standard deviations the 99th percentile lies above the median. */
const Z_99 = 2.3263;

/** The log-normal distribution that has this median and p99. */
export function logNormal({ medianMs, p99Ms }: Latency): { mu: number; sigma: number } {
  return { mu: Math.log(medianMs), sigma: Math.log(p99Ms / medianMs) / Z_99 };
}
