import { useRoom } from './room.ts';
import { feedSuite } from './suites/feed.ts';
import { learningSuite } from './suites/learning.ts';
import { liveSuite } from './suites/live.ts';
import { otherOriginSuite } from './suites/other-origin.ts';
import { policySuite } from './suites/policy.ts';
import { traceSuite } from './suites/trace.ts';

useRoom();

describe('the live view', () => {
  liveSuite();
});
describe('the feed', () => {
  feedSuite();
});
describe('the policy editor', () => {
  policySuite();
});
describe('the trace view', () => {
  traceSuite();
});
describe('exercises and labs', () => {
  learningSuite();
});
describe('a page from another origin', () => {
  otherOriginSuite();
});
