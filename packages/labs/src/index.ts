export * from './model/index.ts';
export { adaptLab, checkRunnable, scaleField, seedField } from './definition/adapt.ts';
export { isLabPath, labNames, listLabs, loadLab, shippedLab, summaryOf } from './definition/load.ts';
export { parseLab } from './definition/parse.ts';
export { runLab } from './run/run-lab.ts';
export { arrivals, sendWhenDue } from './traffic/arrivals.ts';
export { fridayTraffic } from './traffic/mix.ts';
export { Site } from './traffic/site.ts';
