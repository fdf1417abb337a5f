import { parse } from 'node:querystring';
import type { Request, Response } from 'express';
import { sendError } from '@stayhub/service-kit/pages';

/** The gateway keeps a body as bytes. It reads a form only here, to offer the same checkout again. */
export function renderError(request: Request, response: Response, error: unknown): void {
  sendError(request, response, error, request.is('urlencoded') ? parse(String(request.body ?? '')) : {});
}
