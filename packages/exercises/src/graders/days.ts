// The days that a policy has to get through: healthy, and then each dependency slow, dead, flaky and recovering.

import { sleep } from '@stayhub/resilience';
import {
  type CallName,
  CALLS,
  type FaultRequest,
  formatDuration as time,
  isGood,
  PAGE_NAMES,
  type PageName,
  PAGES,
  type Policy,
} from '@stayhub/topology';
import { LONGEST_OPEN_MS, pagesUsing, percent } from '@stayhub/topology/checker';
import type { Check } from '../api.ts';
import { Day, gotEverything, type Guest } from './day.ts';

/** The tightest timeout and bulkhead that the checker accepts lose about 1% between them. */
const NEARLY_ALL = 0.98;
const FLAKY_SHARE = 0.05;
/** With no retry 95% get through. Far fewer means that the policy made it worse. */
const FLAKY_FLOOR = 0.85;
const RECOVERY_LIMIT_MS = LONGEST_OPEN_MS + 10_000;
const RECOVERY_STEP_MS = 500;

interface Setting {
  policy: Policy;
  /** The pages that get traffic, and for how long. */
  pages: PageName[];
  ms: number;
}

interface Lived {
  day: Day;
  guests: Guest[];
}

/** Only hotel pages come often enough to take every worker. The quiet pages need longer to give a fair sample. */
function settingFor(policy: Policy, calls: CallName[]): Setting {
  const using = new Set(calls.flatMap(pagesUsing));
  return using.has('hotel')
    ? { policy, pages: PAGE_NAMES.filter((page) => PAGES[page].perSecond > 0), ms: 5000 }
    : { policy, pages: ['login', ...using], ms: 30_000 };
}

const shareOf = (guests: Guest[], holds: (guest: Guest) => boolean): number =>
  guests.filter(holds).length / guests.length;
const good = ({ page, status, ms }: Guest): boolean => isGood(page, status, ms);
const answeredInTime = ({ page, status, ms }: Guest): boolean => status > 0 && ms <= PAGES[page].budgetMs;
const needs = (calls: CallName[]): ((guest: Guest) => boolean) => {
  const pages = calls.flatMap(pagesUsing);
  return ({ page }: Guest): boolean => pages.includes(page);
};

/** A call's own name, unless what breaks is better known as a server: the quote comes from pricing. */
const nameOf = (call: CallName): string => (CALLS[call].stages.length > 0 ? call : CALLS[call].to);

/** Such as `96% get the whole page, 4% get hide-reviews`. */
function whatTheySee(guests: Guest[], calls: CallName[], policy: Policy): string {
  const counts = new Map<string, number>();
  for (const guest of guests) {
    const sight = sightOf(guest, calls, policy);
    counts.set(sight, (counts.get(sight) ?? 0) + 1);
  }
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .map(([sight, count]) => `${percent(count / guests.length)} ${sight}`)
    .join(', ');
}

function sightOf(guest: Guest, calls: CallName[], policy: Policy): string {
  if (guest.status === 0) return 'give up';
  if (!answeredInTime(guest)) return 'wait past the budget';
  const canFallBack = calls.some((call) => CALLS[call].needed === 'optional');
  if (guest.status >= 400) return `get an error page${canFallBack ? '' : ' (nothing can stand in)'}`;
  if (guest.status === 202) return 'are told "pending"';
  const fellBack = calls.find((call) => guest.degraded.includes(call));
  return fellBack ? `get ${policy.calls[fellBack].fallback}` : 'get the whole page';
}

async function healthy({ policy, pages, ms }: Setting, calls: CallName[]): Promise<Check> {
  const guests = (await (await Day.begin(policy)).welcome(pages, ms)).filter(needs(calls));
  return {
    id: 'healthy',
    title: 'A healthy day',
    passed: shareOf(guests, (guest) => gotEverything(guest, calls)) >= NEARLY_ALL,
    evidence: whatTheySee(guests, calls, policy),
    hint: 'Nothing is wrong, and guests can tell that the policy is there. Is a timeout or a bulkhead too tight?',
  };
}

/** An optional call must not cost a page. A required one must fail in time. Neither may harm the other pages. */
function outage(
  id: string,
  what: string,
  call: CallName,
  { day, guests: all }: Lived,
  policy: Policy,
): Check {
  const guests = all.filter(needs([call]));
  const others = shareOf(
    all.filter((guest) => !needs([call])(guest)),
    good,
  );
  const isOptional = CALLS[call].needed === 'optional';
  const contained = others >= NEARLY_ALL;
  const longest = time(10 * Math.ceil(guests.reduce((most, { ms }) => Math.max(most, ms), 0) / 10));
  // The inherited deadline rescues even a call with no timeout, and the answer should not get the credit.
  const cutShort = day.total(call, ({ results }) => results.deadline);
  const rescued =
    cutShort > guests.length / 2 ? ". The page's deadline ended most waits, not this policy" : '';
  const remedy = isOptional
    ? 'The page can do without this call. Give up on it inside the budget, and fall back.'
    : 'The page cannot do without this call, but it can say so inside its budget.';
  return {
    id,
    title: `${nameOf(call)} ${what}`,
    passed: contained && shareOf(guests, isOptional ? good : answeredInTime) >= NEARLY_ALL,
    evidence: `${whatTheySee(guests, [call], policy)}, within ${longest}; other pages ${percent(others)} good${rescued}`,
    hint: contained ? remedy : 'Pages that never make this call are failing. How many workers can it hold?',
  };
}

function flaky(call: CallName, all: Guest[], policy: Policy): Check {
  const guests = all.filter(needs([call]));
  const isOptional = CALLS[call].needed === 'optional';
  const keptPages = !isOptional || shareOf(guests, good) >= NEARLY_ALL;
  return {
    id: 'flaky',
    title: `${nameOf(call)} fails ${percent(FLAKY_SHARE)} of calls`,
    passed: keptPages && shareOf(guests, (guest) => gotEverything(guest, [call])) >= FLAKY_FLOOR,
    evidence: whatTheySee(guests, [call], policy),
    hint: keptPages
      ? 'Far more guests lose out than calls fail. Is a limit too tight, or does the breaker open on a blip?'
      : 'A call that fails should cost the feature, not the page: add a fallback.',
  };
}

/** One guest at a time is enough to see when the call is let through again. */
async function recovering(day: Day, call: CallName): Promise<Check> {
  await day.platform.setFault(CALLS[call].to, undefined);
  const [page = 'hotel'] = pagesUsing(call);
  const fixedAt = performance.now();
  let isBack = false;
  while (!isBack && performance.now() - fixedAt < RECOVERY_LIMIT_MS) {
    isBack = gotEverything(await day.visit(page), [call]);
    if (!isBack) await sleep(RECOVERY_STEP_MS);
  }
  const waited = time(1000 * Math.ceil((performance.now() - fixedAt) / 1000));
  return {
    id: 'recovering',
    title: `${nameOf(call)} recovers`,
    passed: isBack,
    evidence: isBack
      ? `the whole page is back within ${waited} of the fix`
      : `still not back ${waited} after the fix`,
    hint: 'The dependency is well, and nobody is calling it. How long does the breaker stay open?',
  };
}

export async function liveThrough(policy: Policy, calls: CallName[]): Promise<Check[]> {
  const setting = settingFor(policy, calls);
  const checks = [await healthy(setting, calls)];
  for (const call of calls) {
    const under = async (fault: FaultRequest): Promise<Lived> => {
      const day = await Day.begin(policy);
      await day.platform.setFault(CALLS[call].to, fault);
      return { day, guests: await day.welcome(setting.pages, setting.ms) };
    };
    const slow = await under({ kind: 'slow', latency: '8s' });
    const blips = await under({ kind: 'error', rate: FLAKY_SHARE });
    const dead = await under({ kind: 'down' });
    checks.push(
      outage('slow', 'takes 8s', call, slow, policy),
      outage('dead', 'is down', call, dead, policy),
      flaky(call, blips.guests, policy),
      await recovering(dead.day, call),
    );
  }
  return checks.map((check) => ({ ...check, simulated: true }));
}
