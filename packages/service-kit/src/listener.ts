import { once } from 'node:events';
import { createServer, IncomingMessage, type Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import express, { type Express } from 'express';
import { bindHost, LIMITS, type Listener, portOf } from '@stayhub/topology';

/** The gateway's retries open hundreds of connections in the same moment. */
const BACKLOG = 4096;

export function createApp(): Express {
  return express().disable('x-powered-by').disable('etag');
}

export function createListener(app: Express): Server {
  // express changes the prototype of each request and response, which makes V8 drop its fast paths for both
  // and keep them past a young collection. Objects that are born with that prototype need no change.
  class AppRequest extends IncomingMessage {}
  class AppResponse<Request extends IncomingMessage = IncomingMessage> extends ServerResponse<Request> {}
  app.request = Object.setPrototypeOf(AppRequest.prototype, app.request);
  app.response = Object.setPrototypeOf(AppResponse.prototype, app.response);

  const limits = { maxHeaderSize: LIMITS.headerBytes, keepAliveTimeout: 30_000 };
  const classes = { IncomingMessage: AppRequest, ServerResponse: AppResponse };
  return createServer({ ...limits, ...classes }, app).on('connection', dropIfReset);
}

/**
 * A busy process has a second queue, in the kernel, which no policy sees. Linux keeps a connection there even after
 * its caller has timed out and reset it. Serving those keeps the process busy, and the queue full, after the fault.
 */
function dropIfReset(socket: Socket): void {
  if (socket.remoteAddress === undefined) socket.destroy();
}

export async function listen(server: Server, name: Listener): Promise<void> {
  server.listen({ port: portOf(name, process.env), host: bindHost(process.env), backlog: BACKLOG });
  await once(server, 'listening');
}
