import type { Dashboard } from '@grafana/grafana-foundation-sdk/dashboard';
import { calls } from './dashboards/calls.ts';
import { incident } from './dashboards/incident.ts';
import { loadTest } from './dashboards/load-test.ts';
import { overloadAndMoney } from './dashboards/overload-and-money.ts';

export const DASHBOARDS: Dashboard[] = [incident, calls, overloadAndMoney, loadTest].map((builder) => {
  const dashboard = builder.build();
  // The SDK puts these in a menu, and has no setting for leaving them in sight.
  for (const control of [...(dashboard.links ?? []), ...(dashboard.annotations.list ?? [])])
    delete control.placement;
  return dashboard;
});
