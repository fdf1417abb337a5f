export { adminRoutes, createRegistry } from './admin.ts';
export type { Dependency } from './dependency.ts';
export { requireHotel } from './hotel-param.ts';
export { createApp, createListener, listen } from './listener.ts';
export { createLog, type Logger } from './log.ts';
export { Service } from './service.ts';
export { onShutdown } from './shutdown.ts';
export { newVisit, type Visit, visitOf } from './visit.ts';
