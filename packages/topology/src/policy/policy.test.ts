import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { InputError } from '../input-error.ts';
import { fileSource, parsePolicy, resolvePolicy, shippedPolicy } from './index.ts';

const LESSON = `reviews:
  timeout: 300ms
  retry: { maxAttempts: 2, jitter: full, budget: 10% }
  circuitBreaker: { window: 100, minimumCalls: 20, failureRate: 50%, openDuration: 30s }
  bulkhead: { maxConcurrent: 40 }
  fallback: hide-reviews
`;

const LESSON_BLOCK = {
  patterns: {
    timeoutMs: 300,
    retry: {
      maxAttempts: 2,
      baseDelayMs: 100,
      maxDelayMs: 2000,
      jitter: 'full',
      budget: 0.1,
      retryOn: ['timeout', 'connection-error', 502, 503, 504],
      unsafe: false,
    },
    circuitBreaker: { window: 100, minimumCalls: 20, failureRate: 0.5, openDurationMs: 30_000, probes: 5 },
    bulkhead: { maxConcurrent: 40 },
  },
  fallback: 'hide-reviews',
  sendsKey: true,
};

const folder = mkdtempSync(join(tmpdir(), 'stayhub policies '));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name: string, content: string | Buffer) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
const load = (path: string) => resolvePolicy(fileSource(path)).policy;

describe('a policy', () => {
  test("the lesson's block is a complete file, laid over friday", () => {
    const { calls, servers } = parsePolicy(LESSON);
    expect(calls).toEqual({ ...shippedPolicy('friday').calls, reviews: LESSON_BLOCK });
    expect(servers.web).toEqual({ workers: 200, queue: 'unbounded', dropAbandoned: true, deadlines: false });
  });

  test("resilient holds the lesson's block, and its bulkheads leave web some workers", () => {
    const { calls, servers } = shippedPolicy('resilient');
    const { web: _gateways, quote: _q, payments: _p, mail: _m, ...webs } = calls;
    const slots = Object.values(webs).map(({ patterns }) => patterns.bulkhead?.maxConcurrent ?? Infinity);
    expect(calls.reviews).toEqual(LESSON_BLOCK);
    expect(calls.web.patterns).toEqual({ timeoutMs: 5000 });
    expect(slots.reduce((sum, each) => sum + each)).toBeLessThan(servers.web.workers);
  });

  test("a call's block replaces the whole of the one it extends, and servers merge by field", () => {
    const policy = parsePolicy(
      'extends: resilient\nreviews: { timeout: 1s }\nservers: { web: { workers: 50 } }',
    );
    expect(policy.calls.reviews).toEqual({ patterns: { timeoutMs: 1000 }, sendsKey: true });
    expect(policy.servers.web).toEqual({ workers: 50, queue: 100, dropAbandoned: true, deadlines: true });
  });

  test("fields left out of a pattern take the lesson's values", () => {
    const text =
      'reviews: { timeout: 300ms, retry: {}, circuitBreaker: {}, bulkhead: {}, fallback: hide-reviews }';
    expect(parsePolicy(text).calls.reviews).toEqual(LESSON_BLOCK);
  });

  test('a file may extend a file, and the text sent on then stands alone', () => {
    save('base.yaml', `extends: resilient\n${LESSON}servers: { web: { workers: 50, queue: 7 } }`);
    const policy = load(save('top.yaml', 'extends: ./base.yaml\nservers: { web: { queue: 9 } }'));
    expect(policy.servers.web).toMatchObject({ workers: 50, queue: 9, deadlines: true });
    expect(parsePolicy(policy.yaml, 'top')).toEqual(policy);
  });
});

describe('a file as people type it', () => {
  test.each<[string, string | Buffer]>([
    ['CRLF', LESSON.replaceAll('\n', '\r\n')],
    ['CR alone', LESSON.replaceAll('\n', '\r')],
    ['no-break spaces, as pasted from a slide', LESSON.replaceAll(' ', '\u00a0')],
    ['a byte-order mark', `\uFEFF${LESSON}`],
    ["PowerShell's UTF-16", Buffer.from(`\uFEFF${LESSON}`, 'utf16le')],
    ['300 ms', LESSON.replace('300ms', '300 ms')],
    ['0.3s', LESSON.replace('300ms', '0.3s')],
    ['300MS', LESSON.replace('300ms', '300MS')],
    ['a no-break space before the unit', LESSON.replace('300ms', '300\u00a0ms')],
    ['10 %', LESSON.replace('10%', '10 %')],
    ['Full', LESSON.replace('full', 'Full')],
    ['a quoted number', LESSON.replace('40', '"40"')],
    ['curly quotes round a value', LESSON.replace('hide-reviews', '“hide-reviews”')],
    [
      'JSON indented with tabs',
      JSON.stringify(
        {
          reviews: {
            timeout: '300ms',
            retry: {},
            circuitBreaker: {},
            bulkhead: {},
            fallback: 'hide-reviews',
          },
        },
        null,
        '\t',
      ),
    ],
  ])('%s reads like a clean one', (_form, content) => {
    expect(load(save('typed.yaml', content)).calls.reviews).toEqual(LESSON_BLOCK);
  });

  test('a byte-order mark is fine in text that comes through the API too', () => {
    expect(parsePolicy(`\uFEFF${LESSON}`).calls.reviews).toEqual(LESSON_BLOCK);
  });

  test.each([
    [LESSON.replace('timeout', 'timout'), /^line 2: reviews\.timout: unknown key, did you mean timeout\?$/],
    [LESSON.replace('300ms', '300'), /^line 2: reviews\.timeout: 300 needs a unit: write 300ms or 300s$/],
    [LESSON.replace('300ms', '0,3s'), /line 2: reviews\.timeout: "0,3s" is not a duration/],
    [LESSON.replace('300ms', '0ms'), /line 2: reviews\.timeout: must be from 1ms/],
    [LESSON.replace('300ms', '999h'), /line 2: reviews\.timeout: must be from 1ms to/],
    [LESSON.replace('300ms', '???'), /line 2: reviews\.timeout: is still a gap: fill it in$/],
    [LESSON.replace(' 300ms', ''), /line 2: reviews\.timeout: is still a gap/],
    [LESSON.replace('  timeout: 300ms\n', ''), /line 1: reviews\.timeout: is missing/],
    [
      LESSON.replace('50%', '0.5'),
      /line 4: reviews\.circuitBreaker\.failureRate: 0\.5 needs a percent sign: write 50%/,
    ],
    [LESSON.replace('40', '1000000'), /line 5: .*maxConcurrent: must be a whole number from 1 to 10000/],
    [
      LESSON.replace('hide-reviews', 'hide-review'),
      /line 6: reviews\.fallback: .*did you mean hide-reviews\?/,
    ],
    [LESSON.replace('reviews', 'review'), /line 1: review: unknown key, did you mean reviews\?/],
    [LESSON.replace('circuitBreaker', 'circuit_breaker'), /line 4: .*did you mean circuitBreaker\?/],
    [LESSON.replace('timeout', '“timeout”'), /line 2: .*curly quotes/],
    [LESSON.replace('maxAttempts: 2', 'maxAttempts:2'), /line 3: .*needs a space after the colon/],
    [LESSON.replace('timeout: ', 'timeout:'), /^line 2: "timeout:" needs a space after the colon$/],
    [LESSON.replace('fallback: ', 'fallback:'), /^line 6: "fallback:" needs a space after the colon$/],
    [LESSON.replaceAll('\n  ', '\n\t'), /line 2: is indented with a tab/],
    [`\`\`\`yaml\n${LESSON}\`\`\``, /line 1: has a Markdown code fence/],
    [`${LESSON}  timeout: 1s\n`, /line 7: timeout appears twice/],
    ['quote: { timeout: 1s, fallback: cached-price }', /quote\.fallback: nothing can stand in for quote/],
    ['', /line 1: is empty/],
    ['# only a comment', /line 1: is empty/],
    ['extends: resilent', /line 1: extends: .*did you mean resilient\?/],
    ['extends: none', /line 1: extends: a policy that extends nothing must also set web, reviews/],
    ['extends: ../package.json', /line 1: extends: can name only a shipped policy/],
    ['extends: /etc/hosts', /line 1: extends: can name only a shipped policy/],
    [`reviews: ${'['.repeat(30_000)}`, /nests more than 20 levels/],
    [`${'- '.repeat(30_000)}x`, /nests more than 20 levels/],
    [`# ${'x'.repeat(70_000)}`, /over the limit of 64 kB/],
    [
      `a0: &a0 [x]\n${[1, 2, 3, 4, 5].map((n) => `a${n}: &a${n} [${`*a${n - 1},`.repeat(9)}]`).join('\n')}`,
      /bad alias/,
    ],
  ])('case %# is refused with its line and cause', (text, message) => {
    expect(() => parsePolicy(text)).toThrow(message);
  });

  test('an extends loop is named', () => {
    save('b.yaml', '# b\nextends: a.yaml');
    expect(() => load(save('a.yaml', 'extends: b.yaml'))).toThrow(
      /b\.yaml, line 2: extends: .*loop \(a → b → a\)/,
    );
  });

  test('a missing file, or a folder, is named', () => {
    expect(() => load(join(folder, 'nothing.yaml'))).toThrow(/nothing\.yaml: no such file/);
    expect(() => load(folder)).toThrow(/is a folder/);
  });
});

test('any damage to a file gives a policy that survives JSON, or an InputError', () => {
  const scraps = [
    '\n',
    '\t',
    ': ',
    '- ',
    '{',
    ']',
    '&a ',
    '*a',
    '<<: ',
    '!!set ',
    '!!binary ',
    '? ',
    '"',
    '%',
    '__proto__',
    'constructor',
    'none',
    '1e999',
    '~',
    '---\n',
  ];
  const edit = fc.tuple(
    fc.nat(LESSON.length),
    fc.nat(12),
    fc.oneof(fc.constantFrom(...scraps), fc.string({ unit: 'binary', maxLength: 4 })),
  );
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), (edits) => {
      const text = edits.reduce(
        (all, [at, cut, added]) => all.slice(0, at) + added + all.slice(at + cut),
        LESSON,
      );
      let policy;
      try {
        policy = parsePolicy(text);
      } catch (error) {
        return error instanceof InputError && error.problems.length > 0;
      }
      expect(JSON.parse(JSON.stringify(policy))).toEqual(policy);
      return true;
    }),
    { seed: 1, numRuns: 2000 },
  );
});
