import { readFileSync } from 'node:fs';
import { adaptLab, labNames, parseLab, shippedLab } from '@stayhub/labs';
import { comparisonNotes, formatValue, type Lab, type LabResult, meets } from '@stayhub/labs/model';
import { parsePolicy, shippedPolicy } from '@stayhub/topology/policy';
import { shippedPath } from '@stayhub/topology/shipped';
import { reproducePublished, simulateLab } from './index.ts';

const seed = 1;
const simulable = labNames()
  .map(shippedLab)
  .filter(({ only }) => only !== 'live')
  // The whole 40 minutes are `stayhub lab run incident --simulate`.
  .map((lab) => (lab.name === 'incident' ? { ...lab, timeline: { healthy: 5, fault: 10, after: 44 } } : lab));

const oneBound = (bound: string) =>
  parseLab(
    `title: Tiny
question: What happens?
traffic: { login: 1/s }
timeline: { healthy: 0s, fault: 1s, after: 0s }
faults: { reviews: { kind: error } }
arms: { only: { title: Only, policy: friday, expect: { run: { ${bound} } } } }
explanation: That.`,
    'tiny',
  );

const unmet = ({ arms }: LabResult) =>
  arms.flatMap(({ name, figures }) =>
    figures.filter(({ met }) => met === false).map(({ key, value }) => `${name} ${key}: ${value}`),
  );

/** Arms get the same guests, so one arm's figures are what another would show under that policy. */
function expectEachArmToFailUnderAnother({ arms }: LabResult) {
  for (const arm of arms) {
    for (const other of arms.filter((each) => each !== arm)) {
      const holds = arm.figures.every(
        ({ bound }, index) => !bound || meets(other.figures[index]!.value, bound),
      );
      expect([arm.name, other.name, holds]).toEqual([arm.name, other.name, false]);
    }
  }
}

describe('a simulated lab', () => {
  it.each(simulable)('$name meets its bounds, and fails them with its policies swapped', async (lab: Lab) => {
    const [only] = lab.arms.length === 1 ? lab.arms : [];
    const swapped = only && adaptLab(lab, { replacements: { [only.name]: shippedPolicy('friday') } });
    const [result, wrong] = await Promise.all([
      simulateLab(lab, { seed }),
      swapped && simulateLab(swapped, { seed }),
    ]);
    expect(unmet(result)).toEqual([]);
    expect(result).toMatchObject({ verdict: 'pass', simulated: true });
    if (wrong) expect(wrong.verdict).toBe('fail');
    else expectEachArmToFailUnderAnother(result);
  });

  it("says where a user's own policy falls short, although the lab passes", async () => {
    const notesFor = async (yaml: string) => {
      const lab = adaptLab(shippedLab('friday'), { scale: 0.2, ownPolicy: parsePolicy(yaml) });
      return comparisonNotes(await simulateLab(lab, { seed }));
    };
    expect(await notesFor('extends: resilient\nreviews: { timeout: none }')).toEqual([
      { isShort: true, text: expect.stringContaining('Hotel page: good 0% (needs ≥ 99%)') },
    ]);
    expect(await notesFor('extends: resilient')).toEqual([
      { isShort: false, text: expect.stringContaining('reaches every share') },
    ]);
  });

  it('herd shows three waves without jitter, and none with it', async () => {
    const result = await simulateLab('herd', { seed });
    expect(result.verdict).toBe('pass');
    expect(result.arms.map(({ figures }) => figures[0]?.value)).toEqual([
      '100, 300, 700 ms',
      'no one moment',
    ]);
    expectEachArmToFailUnderAnother(result);
  });

  it('gives the same bytes for the same seed, and others for another', async () => {
    const lab = { ...shippedLab('friday'), timeline: { healthy: 2, fault: 7, after: 1 } };
    const run = async (each: number) =>
      JSON.stringify({ ...(await simulateLab(lab, { seed: each })), seed: 0 });
    const [first, again, other] = await Promise.all([run(7), run(7), run(8)]);
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });

  it('misses a bound on Retry-After when the 503s come without it', async () => {
    const { verdict, arms } = await simulateLab(oneBound('retry-after reviews: at least 1%'), { seed });
    expect([verdict, arms[0]!.figures[0]!.value]).toEqual(['fail', 0]);
  });

  it('is refused when only the ledgers could judge it', async () => {
    await expect(simulateLab(oneBound('charged-twice: exactly 0'), { seed })).rejects.toThrow('Run it live');
  });

  it('reports progress, and stops when it is told to', async () => {
    const stop = new AbortController();
    const onProgress = () => stop.abort(new Error('enough'));
    await expect(
      simulateLab(shippedLab('incident'), { seed, onProgress, signal: stop.signal }),
    ).rejects.toThrow('enough');
  });

  it('refuses a name that it does not know', async () => {
    await expect(simulateLab('hurd', { seed })).rejects.toThrow('did you mean herd?');
  });
});

it('reproduces the published results within 5%, as its manual says', async () => {
  const rows = await reproducePublished();
  expect(rows).toHaveLength(9);
  expect(
    rows.filter(({ expected, simulated }) => !(Math.abs(simulated - expected) <= 0.05 * expected)),
  ).toEqual([]);

  const manual = readFileSync(shippedPath('docs', 'simulator.md'), 'utf8').replace(/ +/g, ' ');
  const lines = rows.map(({ experiment, figure, unit, expected, simulated }) =>
    [experiment, figure, formatValue(expected, unit), formatValue(simulated, unit)].join(' | '),
  );
  expect(lines.filter((line) => !manual.includes(line))).toEqual([]);
});
