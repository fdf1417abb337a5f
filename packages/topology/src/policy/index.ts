import { existsSync } from 'node:fs';
import type { Policy } from '../policy-types.ts';
import { resolvePolicy } from './resolve.ts';
import {
  fileSource,
  looksLikePath,
  type PolicySource,
  shippedPolicyNames,
  shippedSource,
  standardInputSource,
} from './sources.ts';

export { resolvePolicy } from './resolve.ts';
export { fileSource, type PolicySource, readText, shippedPolicyNames, shippedSource } from './sources.ts';

export function shippedPolicy(name: string): Policy {
  return resolvePolicy(shippedSource(name)).policy;
}

/** Text that came through the API. It can extend only a shipped policy. */
export function parsePolicy(text: string, name = 'custom'): Policy {
  return resolvePolicy({ name, text }).policy;
}

/** A command's NAME or FILE argument. `-` is standard input. */
export async function sourceFromArgument(argument: string): Promise<PolicySource> {
  if (argument === '-') return standardInputSource();
  const isFile =
    looksLikePath(argument) || (existsSync(argument) && !shippedPolicyNames().includes(argument));
  return isFile ? fileSource(argument) : shippedSource(argument);
}
