// What can be said about an answer without running it.

import { type CallName, InputError, type Policy, SERVER_NAMES } from '@stayhub/topology';
import { checkPolicy } from '@stayhub/topology/checker';
import { type PolicySource, resolvePolicy, shippedPolicy } from '@stayhub/topology/policy';
import type { Check } from '../api.ts';

export const BASE = 'resilient';

interface Reviewed {
  policy: Policy;
  /** Whether the answer has a block of its own for this call. */
  writes: (call: CallName) => boolean;
  objections: Check[];
}

export function review(answer: PolicySource): Reviewed {
  const resolved = resolvePolicy(answer, BASE);
  const { policy, places } = resolved;
  const findings = checkPolicy(resolved, answer.file).findings.map(
    ({ rule, title, path, evidence, fix, line, inherited }): Check => ({
      id: rule,
      title,
      passed: false,
      evidence: `${path}: ${evidence}`,
      hint: fix,
      line: inherited ? undefined : line,
    }),
  );

  // The checker takes a pool as it finds it. In an exercise the pool is part of the question.
  const given = shippedPolicy(BASE).servers;
  const grown = SERVER_NAMES.filter((server) => policy.servers[server].workers > given[server].workers).map(
    (server): Check => ({
      id: 'more-workers',
      title: 'More workers',
      passed: false,
      evidence: `${server} has ${policy.servers[server].workers} workers instead of ${given[server].workers}, and no guest waits any less`,
      hint: 'Keep the pool as it is, and bound what one dependency may take of it.',
      line: places.get(`servers.${server}.workers`)?.line,
    }),
  );
  return {
    policy,
    writes: (call) => places.get(call)?.file === answer.file,
    objections: [...grown, ...findings],
  };
}

export function orNoFindings(objections: Check[]): Check[] {
  if (objections.length > 0) return objections;
  return [{ id: 'checker', title: 'Policy checker', passed: true, evidence: 'no findings' }];
}

/** Without this, an answer that left a block out would pass on the block that it inherits. */
export function missingBlocks(answer: PolicySource, calls: CallName[]): InputError {
  const message = "is missing: this exercise asks for it. Start from the exercise's starter";
  return new InputError(calls.map((path) => ({ file: answer.file, path, message })));
}
