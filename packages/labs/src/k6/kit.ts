// What the k6 scripts share with the built-in runner. k6 cannot import a workspace package, so this file is
// bundled into load-tests/plans/kit.js. Nothing that it reaches may need Node.

export { DEGRADED_HEADER, LEASE_HEADER, PAGES, PUBLIC_PORTS } from '@stayhub/topology';
export { ledgerOf, ledgerPaths } from '../live/ledger.ts';
export { figuresOf, readFigure, usesLedger } from '../measure/figures.ts';
export { LATE_MS, LATE_SHARE, machineReport, watchedSpan } from '../measure/machine.ts';
export { measureNamed, share } from '../measure/measures.ts';
export { outcomesOf, Recording } from '../measure/recording.ts';
export { SETTLE_SECONDS, spanOfFigure } from '../measure/windows.ts';
export {
  armVerdict,
  formatBound,
  formatFigure,
  formatValue,
  judged,
  lengthInSeconds,
} from '../model/index.ts';
export { fridayTraffic, guestPicker, pagesOf, totalRate } from '../traffic/mix.ts';
export { answerOf, requestOf } from '../traffic/requests.ts';

export type { LeaseGrant, PageName, StreamMessage } from '@stayhub/topology';
export type { Outcome } from '../measure/recording.ts';
export type { Figure, FigureRef, Guest } from '../model/index.ts';
export type { Plan, PlanArm } from './plan.ts';
