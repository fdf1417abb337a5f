import express from 'express';
import { Service } from '@stayhub/service-kit';
import { serveAssets } from '@stayhub/service-kit/pages';
import { LIMITS } from '@stayhub/topology';
import { renderError } from './error-page.ts';
import { forwardTo } from './forward.ts';
import { measurePages } from './page-metrics.ts';
import { termsOfPage } from './terms.ts';

const service = new Service('gateway');
service.serve('gateway', {
  // The body is kept as it came, so that a retry can send it again.
  before: [serveAssets(), measurePages(service), express.raw({ type: () => true, limit: LIMITS.bodyBytes })],
  terms: termsOfPage,
  routes: forwardTo(service.dependency('web')),
  renderError,
});
await service.start();
