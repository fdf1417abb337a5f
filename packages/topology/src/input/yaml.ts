import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { isMap, isScalar, Lexer, LineCounter, parseDocument, type YAMLError } from 'yaml';
import type * as z from 'zod';
import { InputError } from '../input-error.ts';
import { LIMITS } from '../limits.ts';
import { problemsOf } from './fields.ts';

export interface YamlFile<T> {
  value: T;
  /** As it was written, before the schema read it. */
  raw: unknown;
  /** The line of each key, by its path, such as `reviews.retry.jitter`. */
  lines: Map<string, number>;
}

/** UTF-8, or the UTF-16 that PowerShell's `>` writes. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}

/** The entry for a path, or else for the nearest block around it. */
export function nearest<T>(byPath: ReadonlyMap<string, T>, path: string): T | undefined {
  return (
    byPath.get(path) ??
    (path.includes('.') ? nearest(byPath, path.slice(0, path.lastIndexOf('.'))) : undefined)
  );
}

/** Reads YAML or JSON against a schema. Throws an `InputError` in which each problem has its line. */
export function parseYaml<T>(typed: string, schema: z.ZodType<T>, file?: string): YamlFile<T> {
  // Slides and chat windows paste no-break spaces, and old Mac editors end lines with CR alone.
  const text = typed.replaceAll('\u00a0', ' ').replace(/\r\n?/g, '\n');
  const refusal = (message: string, line?: number): InputError =>
    new InputError([{ file, line, path: '', message }]);
  if (Buffer.byteLength(text) > LIMITS.policyBytes)
    throw refusal(`is over the limit of ${LIMITS.policyBytes / 1024} kB`);
  if (nestsTooDeep(text))
    throw refusal(`nests more than ${LIMITS.policyNesting} levels deep: check the brackets`);

  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: 'error', merge: true });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  // Later syntax errors are mostly echoes of the first.
  const [error] = document.errors;
  if (error) {
    // YAML reads `timeout:250ms` as one word, and notices only on a later line.
    const cramped = /^ *([\w-]+:)[^\s]/m.exec(text);
    if (cramped && cramped.index <= error.pos[1])
      throw refusal(`"${cramped[1]?.slice(0, 60)}" needs a space after the colon`, lineAt(cramped.index));
    throw refusal(explain(error, text), lineAt(error.pos[0]));
  }

  let raw: unknown;
  try {
    raw = document.toJS({ maxAliasCount: 100 });
  } catch (cause) {
    throw refusal(`has a bad alias: ${(cause as Error).message}`);
  }
  if (raw === null) throw refusal('is empty: it needs at least one "name: value" line', 1);

  const lines = new Map<string, number>();
  const index = (node: unknown, prefix: string): void => {
    if (!isMap(node)) return;
    for (const { key, value } of node.items) {
      if (!isScalar(key) || !key.range) continue;
      const path = prefix + String(key.value).slice(0, 60);
      lines.set(path, lineAt(key.range[0]));
      index(value, `${path}.`);
    }
  };
  index(document.contents, '');

  const parsed = schema.safeParse(raw);
  if (parsed.success) return { value: parsed.data, raw, lines };
  const problems = problemsOf(parsed.error).map((each) => ({
    ...each,
    file,
    line: nearest(lines, each.path) ?? 1,
  }));
  throw new InputError(problems.toSorted((a, b) => a.line - b.line));
}

/** Counts brackets, and the `- - -` that nest on one line. Nesting by indentation runs into the size limit. */
function nestsTooDeep(text: string): boolean {
  let brackets = 0;
  let dashes = 0;
  for (const token of new Lexer().lex(text)) {
    if (token === '[' || token === '{') brackets++;
    else if (token === ']' || token === '}') brackets = Math.max(0, brackets - 1);
    else if (token === '-' || token === '?') dashes++;
    else if (token.endsWith('\n')) dashes = 0;
    if (brackets + dashes > LIMITS.policyNesting) return true;
  }
  return false;
}

function explain({ code, message, pos }: YAMLError, text: string): string {
  const key = /^[^:\s]{1,60}/.exec(text.slice(pos[0]))?.[0];
  if (text.startsWith('```', pos[0])) return 'has a Markdown code fence: remove the lines with ```';
  if (code === 'TAB_AS_INDENT') return 'is indented with a tab, which YAML forbids: use spaces';
  if (code === 'DUPLICATE_KEY') return `${key} appears twice: keep one`;
  if (code === 'MULTIPLE_DOCS') return 'holds a second document: remove this "---"';
  return `is not valid YAML (${message.slice(0, 200)}): check the indentation, colons and brackets here`;
}
