// Where a policy's text comes from: a shipped name, a file, or standard input.

import { readdirSync, readFileSync, statSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { choose, InputError } from '../input-error.ts';
import { decodeText } from '../input/yaml.ts';
import { LIMITS } from '../limits.ts';
import { shippedPath } from '../shipped.ts';

/** UTF-16 takes two bytes for each character. */
const MAX_BYTES = 2 * LIMITS.policyBytes;
const TOO_LARGE = `is over the limit of ${LIMITS.policyBytes / 1024} kB`;

export interface PolicySource {
  name: string;
  text: string;
  /** How messages refer to it. */
  file?: string | undefined;
  /** Set for a file that the user named. Only such a file may extend another by its path. */
  path?: string | undefined;
  shipped?: true;
}

export function shippedPolicyNames(): string[] {
  const files = readdirSync(shippedPath('policies')).filter((file) => /^[\w-]+\.yaml$/.test(file));
  return files.map((file) => parse(file).name).toSorted();
}

export function shippedSource(typed: string): PolicySource {
  const name = choose('shipped policy', typed, shippedPolicyNames());
  const file = `policies/${name}.yaml`;
  return { name, file, text: readText(shippedPath(file), file), shipped: true };
}

export function fileSource(file: string): PolicySource {
  const path = resolve(file);
  return { name: parse(path).name, file, path, text: readText(path, file) };
}

export async function standardInputSource(): Promise<PolicySource> {
  const { default: readAll } = await import('raw-body');
  const bytes = await readAll(process.stdin, { limit: MAX_BYTES }).catch((error: { status?: number }) => {
    throw error.status === 413 ? new InputError(`Standard input ${TOO_LARGE}`) : error;
  });
  return { name: 'custom', text: decodeText(bytes) };
}

/** `resilient` is a name. `mine.yaml` and `./mine` are paths. */
export function looksLikePath(text: string): boolean {
  return /[./\\]/.test(text);
}

/** Reads a small text file that a person wrote. */
export function readText(path: string, file: string = path): string {
  const refusal = (message: string): InputError => new InputError([{ file, path: '', message }]);
  let bytes: Buffer;
  try {
    if (statSync(path).size > MAX_BYTES) throw refusal(TOO_LARGE);
    bytes = readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw refusal(`no such file (looked for ${path})`);
    if (code === 'EISDIR') throw refusal('is a folder: name a file in it');
    throw code ? refusal(`cannot be read (${code}): check its path and permissions`) : error;
  }
  return decodeText(bytes);
}
