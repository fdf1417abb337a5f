import { createApp, createListener, listen, onShutdown } from '@stayhub/service-kit';
import { Control } from './control.ts';
import { answerErrors, guardRequests } from './edge.ts';
import { alerts } from './features/alerts.ts';
import { audit } from './features/audit.ts';
import { exercises } from './features/exercises.ts';
import { faults } from './features/faults.ts';
import { labs } from './features/labs.ts';
import { lease } from './features/lease.ts';
import { metrics } from './features/metrics.ts';
import { policy } from './features/policy.ts';
import { reset } from './features/reset.ts';
import { room } from './features/room.ts';
import { status } from './features/status.ts';
import { timeline } from './features/timeline.ts';
import { trace } from './features/trace.ts';
import { traffic } from './features/traffic.ts';
import { welcome } from './features/welcome.ts';

const control = new Control();
const core = [status, policy, faults, traffic, reset, lease, timeline, welcome];
const extras = [audit, trace, metrics, alerts, labs, exercises, room];
for (const feature of [...core, ...extras]) feature(control);

const app = createApp().use(guardRequests, control.api, answerErrors(control.log));
const server = createListener(app).on('upgrade', control.sockets.upgrade);
onShutdown(control.log, async () => void server.close());
await listen(server, 'control');
