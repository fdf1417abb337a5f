import * as z from 'zod';
import { InputError, type Policy } from '@stayhub/topology';
import { reviewPolicy } from '@stayhub/topology/checker';
import { fields, parseInput } from '@stayhub/topology/input';
import { parsePolicy, shippedPolicy, shippedPolicyNames, shippedSource } from '@stayhub/topology/policy';
import type { Control } from '../control.ts';

const policyText = z.string({ error: "must be the policy file's text" });
const checkRequest = fields({ yaml: policyText });
const policyRequest = fields({
  name: z.string({ error: 'must be text' }).trim().min(1, 'must not be empty').optional(),
  yaml: policyText.optional(),
});

function requestedPolicy(body: unknown): Policy {
  const { name, yaml } = parseInput(policyRequest, body ?? {});
  // Beside `yaml`, a name is only a label. It ends up in terminals, so it loses any control characters.
  if (yaml !== undefined) return parsePolicy(yaml, name?.replace(/\p{C}/gu, '').slice(0, 60) || undefined);
  if (name !== undefined) return shippedPolicy(name);
  throw new InputError('Send {"name": "resilient"} for a shipped policy, or {"yaml": "…"} for your own.');
}

export function policy(control: Control): void {
  control.api
    .get('/api/policy', (_request, response) => {
      response.json(control.desired.state.policy);
    })
    .put('/api/policy', async (request, response) => {
      response.json(await control.applyFor(request, { policy: requestedPolicy(request.body) }));
    })
    .post('/api/policy/check', (request, response) => {
      const { yaml } = parseInput(checkRequest, request.body ?? {});
      response.json(reviewPolicy({ name: 'custom', text: yaml }));
    })
    .get('/api/policies', (_request, response) => {
      response.json(shippedPolicyNames().map((name) => ({ name, yaml: shippedSource(name).text })));
    });
}
