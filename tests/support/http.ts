import { request } from 'node:http';
import type { LookupFunction } from 'node:net';

export interface Answer {
  /** 0 when the connection failed, and then `error` has the code. */
  status: number;
  headers: Record<string, string | string[] | undefined>;
  text: string;
  error?: string;
  headersMs: number;
  ms: number;
}

/** One request on a connection of its own, with any header and no retry. It never rejects. */
export function ask(
  url: string,
  {
    body,
    ...options
  }: {
    method?: string;
    path?: string;
    headers?: Record<string, string>;
    body?: string;
    signal?: AbortSignal;
    lookup?: LookupFunction;
  } = {},
) {
  const startedAt = performance.now();
  const answer: Answer = { status: 0, headers: {}, text: '', headersMs: NaN, ms: NaN };
  return new Promise<Answer>((resolve) => {
    const end = (error?: NodeJS.ErrnoException) =>
      resolve({
        ...answer,
        ...(error && { status: 0, error: error.code }),
        ms: performance.now() - startedAt,
      });
    request(url, { ...options, agent: false }, (response) => {
      Object.assign(answer, {
        status: response.statusCode,
        headers: response.headers,
        headersMs: performance.now() - startedAt,
      });
      response.setEncoding('utf8').on('data', (text: string) => (answer.text += text));
      response.on('end', end).on('error', end);
    })
      .on('error', end)
      .end(body);
  });
}

export function sendJson(method: string, url: string, body: unknown, headers: Record<string, string> = {}) {
  const json = { 'content-type': 'application/json', accept: 'application/json' };
  return ask(url, { method, headers: { ...json, ...headers }, body: JSON.stringify(body) });
}

/** The sum of the series whose name and labels contain every one of `parts`. */
export async function metric(metricsUrl: string, name: string, ...parts: string[]) {
  const lines = (await ask(metricsUrl)).text.split('\n');
  const series = lines.filter(
    (line) => line.split(/[{ ]/)[0] === name && parts.every((part) => line.includes(part)),
  );
  if (series.length === 0) throw new Error(`${metricsUrl} has no series ${name} ${parts.join(' ')}`);
  return series.reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
}
