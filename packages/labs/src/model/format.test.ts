import { formatFigure } from './format.ts';
import { meets } from './verdict.ts';

test.each([
  [0.9896, { min: 0.99 }, '< 99%'],
  [0.9904, { min: 0.99 }, '99%'],
  [0.98, { min: 0.99 }, '98%'],
  [0.0504, { max: 0.05 }, '> 5%'],
  [0.9999, { min: 1, max: 1 }, '< 100%'],
])('a share of %f against %j reads %s', (value, bound, text) => {
  expect(formatFigure({ value, unit: 'share', bound, met: meets(value, bound) })).toBe(text);
});
