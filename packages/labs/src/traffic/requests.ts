// What a generated guest sends, whether the built-in generator or k6 sends it.

import { hotelById, MAX_DAYS_AHEAD } from '@stayhub/topology';
import type { Answer, Guest } from '../model/index.ts';

interface GuestRequest {
  method: 'GET' | 'POST';
  path: string;
  headers: Record<string, string>;
  body?: string;
}

const DAY_MS = 86_400_000;
const READ = { accept: 'application/json' };
const WRITE = { ...READ, 'content-type': 'application/json' };

export function requestOf({ page, hotelId }: Guest): GuestRequest {
  const get = (path: string): GuestRequest => ({ method: 'GET', path, headers: READ });
  switch (page) {
    case 'hotel':
      return get(`/hotels/${hotelId}`);
    case 'search':
      return get(`/search?city=${encodeURIComponent(hotelById(hotelId)?.city ?? '')}`);
    case 'book':
      return get(`/book/${hotelId}`);
    case 'checkout':
      return checkout(hotelId);
    default:
      if (hotelId % 3 > 0) return get(hotelId % 3 === 1 ? '/' : '/login');
      return { method: 'POST', path: '/login', headers: WRITE, body: '{"name":"Lab Guest"}' };
  }
}

/**
 * The night is not seeded, or every run would book the same rooms until they were gone. It is one of
 * some 3,500, at 20 rooms or more each, and leaves the coming weeks to people who book by hand.
 */
function checkout(hotelId: number): GuestRequest {
  const daysAhead = 90 + Math.floor(Math.random() * (MAX_DAYS_AHEAD - 100));
  const checkIn = new Date(Date.now() + daysAhead * DAY_MS).toISOString().slice(0, 10);
  return {
    method: 'POST',
    path: '/checkout',
    headers: { ...WRITE, 'idempotency-key': crypto.randomUUID() },
    body: JSON.stringify({ hotelId, checkIn, nights: 1, guestName: 'Lab Guest', email: 'guest@example.com' }),
  };
}

export function answerOf(status: number, degradedHeader: string | undefined): Answer {
  return { status, degraded: degradedHeader ? degradedHeader.replaceAll(' ', '').split(',') : [] };
}
