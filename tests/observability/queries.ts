// The committed dashboards' queries, as Grafana would send them.

import { readdirSync, readFileSync } from 'node:fs';
import { shippedPath } from '@stayhub/topology/shipped';

interface PanelJson {
  id: number;
  type: string;
  title: string;
  description?: string;
  datasource?: { uid: string };
  gridPos: { x: number; y: number; w: number };
  targets?: { refId: string; expr: string; legendFormat: string; datasource?: { uid: string } }[];
  options: { legend?: { showLegend: boolean } };
  fieldConfig: {
    defaults: { unit?: string; color?: { mode: string } };
    overrides: { matcher: { options: string }; properties: { id: string }[] }[];
  };
}

interface DashboardJson {
  uid: string;
  refresh: string;
  time: { from: string; to: string };
  timepicker: { refresh_intervals: string[] };
  templating: { list?: { name: string; query: string; multi: boolean; includeAll: boolean }[] };
  annotations: { list: { name: string; expr: string; step: string; datasource: { uid: string } }[] };
  panels: PanelJson[];
}

export interface Query {
  dashboard: string;
  /** Of its panel or annotation. */
  title: string;
  legend: string;
  expr: string;
  panel?: PanelJson;
}

export const dashboards = readdirSync(shippedPath('grafana/dashboards'))
  .filter((file) => file.endsWith('.json'))
  .map((file) => JSON.parse(readFileSync(shippedPath('grafana/dashboards', file), 'utf8')) as DashboardJson);

export function panelsOf(dashboard: DashboardJson) {
  return dashboard.panels.filter(({ type }) => type !== 'row');
}

/** A query that uses a variable appears once for each of its values. */
export const queries: Query[] = dashboards.flatMap((dashboard) => {
  let all: Omit<Query, 'dashboard'>[] = [
    ...dashboard.annotations.list.map(({ name, expr }) => ({ title: name, legend: '', expr })),
    ...panelsOf(dashboard).flatMap((panel) =>
      panel.targets!.map(({ expr, legendFormat }) => ({
        title: panel.title,
        legend: legendFormat,
        expr,
        panel,
      })),
    ),
  ];
  for (const { name, query: values } of dashboard.templating.list ?? []) {
    all = all.flatMap((query) =>
      query.expr.includes(`$${name}`)
        ? values.split(',').map((value) => ({ ...query, expr: query.expr.replaceAll(`$${name}`, value) }))
        : query,
    );
  }
  return all.map((query) => ({
    ...query,
    dashboard: dashboard.uid,
    // What Grafana works out from five minutes on the screen and the datasource's interval of 1 s.
    expr: query.expr.replaceAll('$__rate_interval', '4s').replaceAll('$__range', '300s'),
  }));
});

export function queryOf(dashboard: string, title: string, legend?: string) {
  const found = queries.find(
    (query) =>
      query.dashboard === dashboard && query.title === title && query.legend === (legend ?? query.legend),
  );
  if (!found) throw new Error(`The ${dashboard} dashboard has no "${title}".`);
  return found.expr;
}

export const isAboutK6 = ({ expr }: Query) => expr.includes('k6_');

/** The series that a query reads. `or vector(0)` would hide a misspelt one, so each is looked up by itself. */
export function selectorsIn(expr: string) {
  return expr.match(/\b(?:stayhub|resilience|k6)_\w+(?:\{[^}]*\})?/g) ?? [];
}
