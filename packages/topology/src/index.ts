// Plain data and pure functions, which a browser can import too.
export * from './addresses.ts';
export * from './audit-api.ts';
export * from './booking-api.ts';
export * from './calls.ts';
export * from './catalogue.ts';
export * from './control-api.ts';
export * from './faults.ts';
export * from './format.ts';
export * from './input-error.ts';
export * from './limits.ts';
export * from './pages.ts';
export type * from './policy-types.ts';
export * from './samples.ts';
export * from './servers.ts';
export * from './service-api.ts';
export type * from './trace.ts';
