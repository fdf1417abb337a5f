import type { VNode } from 'preact';
import type { Frame } from '../feed/messages.ts';
import { connection, frame, status } from '../feed/store.ts';
import type { Tone } from '../ui/badge.tsx';
import { percent, rate } from '../ui/format.ts';
import { Icon, type IconName } from '../ui/icon.tsx';

/** A few slow answers in a two-second window are noise, not an incident. */
const MOSTLY = 0.95;
const OUTAGE_BELOW = 0.5;
/** The guest pane's own visits are fewer than this, and are not traffic. */
const FEW_PER_SECOND = 2;

type Verdict = [tone: Tone, icon: IconName, word: string, detail: string];

function judge(
  { allPages: { goodShare, completeShare, perSecond }, servers: { web } }: Frame,
  traffic: boolean,
): Verdict {
  const good = `${percent(goodShare)} good of ${rate(perSecond)}`;
  const hasGuests = traffic || perSecond >= FEW_PER_SECOND;
  if (hasGuests && goodShare !== null && goodShare < OUTAGE_BELOW) return ['bad', 'cross', 'Outage', good];
  // A request counts only when it ends, so for a few seconds the queue is the only sign of trouble.
  if (web && web.queued > 0) return ['warn', 'warning', 'Queueing', 'no worker is free'];
  if (!hasGuests) return ['plain', 'pause', 'Quiet', 'no traffic'];
  if (goodShare === null) return ['plain', 'pause', 'Waiting', 'no answer yet'];
  if (goodShare < MOSTLY) return ['warn', 'warning', 'Failing', good];
  return (completeShare ?? 0) < MOSTLY
    ? ['info', 'shield', 'Contained', good]
    : ['good', 'check', 'Healthy', good];
}

/** One word for how guests are doing, from measurements alone. */
export function Health(): VNode {
  const now = frame.value;
  const traffic = Boolean(status.value?.traffic || status.value?.lab);
  const [tone, icon, word, detail]: Verdict =
    now && connection.value === 'live'
      ? judge(now, traffic)
      : ['plain', 'help', 'Unknown', 'no measurements'];
  return (
    <p class={`health ${tone}`}>
      <Icon name={icon} />
      <strong>{word}</strong>
      <span>{detail}</span>
    </p>
  );
}
