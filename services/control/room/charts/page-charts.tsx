import type { VNode } from 'preact';
import { PAGE_NAMES, type PageName, PAGES } from '@stayhub/topology';
import { HISTORY_MS, type PageFrame } from '../feed/messages.ts';
import { Card } from '../ui/card.tsx';
import { duration, percent } from '../ui/format.ts';
import { Segmented } from '../ui/segmented.tsx';
import { Legend } from './legend.tsx';
import { type ChartSpec, type Line, spanMs, TimeChart } from './time-chart.tsx';

/** The dashes tell the lines apart without colour, and let one show through another. */
const LOOKS: Record<PageName, Pick<Line, 'colour' | 'dash'>> = {
  hotel: { colour: '#6470f0' },
  login: { colour: '#e0489a', dash: [8, 5] },
  search: { colour: '#12a5b0', dash: [2, 4] },
  book: { colour: '#c98a00', dash: [8, 3, 2, 3] },
  checkout: { colour: '#7f8ba1', dash: [4, 4] },
  confirmation: { colour: '#6aa121', dash: [12, 3] },
};

function pageLines(read: (page: PageFrame) => number | null): Line[] {
  return PAGE_NAMES.filter((name) => PAGES[name].perSecond > 0)
    .toSorted((a, b) => PAGES[b].perSecond - PAGES[a].perSecond)
    .map((name) => ({
      label: PAGES[name].title,
      ...LOOKS[name],
      read: ({ pages }) => pages[name] && read(pages[name]),
    }));
}

const GOOD: ChartSpec = {
  description: 'The share of good responses for each page over time. The list below has the values now.',
  lines: [
    {
      label: 'Nothing missing',
      colour: '#22b07d2e',
      area: true,
      read: ({ allPages }) => allPages.completeShare,
    },
    ...pageLines(({ goodShare }) => goodShare),
  ],
  scale: { range: [-0.02, 1.02] },
  ticks: [0, 0.5, 1],
  format: percent,
};

const LATENCY: ChartSpec = {
  description: 'The p99 latency of each page over time. The list below has the values now.',
  lines: pageLines(({ p99Ms }) => p99Ms),
  scale: { distr: 3, range: [1, 12_000], clamp: 1 },
  ticks: [1, 10, 100, 1000, 10_000],
  format: duration,
};

const SPANS = [
  [60_000, '1 min'],
  [HISTORY_MS, '5 min'],
] as const;

export function GoodChart(): VNode {
  const span = (
    <Segmented
      label="Time shown"
      options={SPANS}
      value={spanMs.value}
      onChange={(ms) => (spanMs.value = ms)}
    />
  );
  return (
    <Card title="Good responses" class="good-chart" note="a 2xx within the page's budget" aside={span}>
      <TimeChart spec={GOOD} />
      <Legend spec={GOOD} />
    </Card>
  );
}

export function LatencyChart(): VNode {
  return (
    <Card
      title="Latency"
      class="latency-chart"
      note="p99 at the gateway, until the answer or until the guest gives up"
    >
      <TimeChart spec={LATENCY} />
      <Legend spec={LATENCY} />
    </Card>
  );
}
