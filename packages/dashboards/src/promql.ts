// The few shapes of query that the dashboards repeat. Each sums over replicas.

/** Events a second, with one series for each value of the label `by`. */
export function perSecond(counter: string, by?: string): string {
  return total(`rate(${counter}[$__rate_interval])`, by);
}

/** Events in the time range on the screen. */
export function inRange(counter: string): string {
  return total(`increase(${counter}[$__range])`);
}

export function total(series: string, by?: string): string {
  return by ? `sum by (${by}) (${series})` : `sum(${series})`;
}

export function quantile(share: number, histogram: string, by?: string): string {
  return `histogram_quantile(${share}, ${perSecond(histogram, by ? `le, ${by}` : 'le')})`;
}

/** For a series that exists only once something has happened. */
export function orZero(query: string): string {
  return `(${query} or vector(0))`;
}
