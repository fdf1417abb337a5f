import './call-graph.css';
import type { VNode } from 'preact';
import {
  CALL_NAMES,
  type CallName,
  CALLS,
  describeFault,
  FAULTY_SERVERS,
  SERVER_NAMES,
  type ServerName,
  SERVERS,
} from '@stayhub/topology';
import { faultTarget } from '../faults/fault-dialog.tsx';
import { frame, status } from '../feed/store.ts';
import { Badge } from '../ui/badge.tsx';
import { Card } from '../ui/card.tsx';
import { duration, percent, rate } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { callArea, serverArea } from './graph-layout.ts';

const BREAKER_TONES = { closed: 'good', 'half-open': 'warn', open: 'bad' } as const;
const FAILING_FROM = 0.05;
/** Times the call's healthy p99. */
const SLOW_FROM = 5;

export function CallGraph(): VNode {
  return (
    <Card
      title="Calls"
      class="calls"
      note="attempts a second · p99 · share that fail · breaker. Select a server to break it."
    >
      <div class="table-scroll">
        <div class="graph">
          {SERVER_NAMES.map((server) => (
            <Server key={server} server={server} />
          ))}
          {CALL_NAMES.map((call) => (
            <Call key={call} call={call} />
          ))}
        </div>
      </div>
    </Card>
  );
}

function Server({ server }: { server: ServerName }): VNode {
  const fault = status.value?.faults[server];
  const up = status.value?.services.some((each) => each.name === SERVERS[server].service && each.up);
  const trouble = up ? fault && describeFault(fault) : 'not running';
  const look = {
    class: `server ${trouble ? 'broken' : ''}`,
    style: { gridArea: serverArea(server), '--colour': SERVERS[server].colour },
  };
  const label = (
    <>
      {server}
      {trouble && (
        <small title={trouble}>
          <Icon name="bolt" /> <span>{trouble}</span>
        </small>
      )}
    </>
  );
  if (!FAULTY_SERVERS.includes(server)) return <div {...look}>{label}</div>;
  return (
    <button {...look} title={`Inject a fault into ${server}`} onClick={() => (faultTarget.value = server)}>
      {label}
    </button>
  );
}

function Call({ call }: { call: CallName }): VNode {
  const now = frame.value?.calls[call];
  const breaker = status.value?.calls[call].breaker ?? 'none';
  const failing = (now?.failedShare ?? 0) >= FAILING_FROM;
  const slow = (now?.p99Ms ?? 0) > SLOW_FROM * (CALLS[call].healthy?.p99Ms ?? Infinity);
  // Calls are out, and none has begun or ended in the whole window.
  const stuck = now !== undefined && now.inFlight > 0 && now.p99Ms === null && now.attemptsPerSecond === 0;
  const state = breaker === 'open' ? 'cut' : now?.attemptsPerSecond ? 'flowing' : 'idle';
  return (
    <div
      class={`edge from-${CALLS[call].from} ${state} ${failing || slow || stuck ? 'troubled' : ''}`}
      style={{ gridArea: callArea(call) }}
      role="group"
      aria-label={`The ${call} call`}
    >
      <p>
        <b>{call}</b>
        {breaker !== 'none' && <Badge tone={BREAKER_TONES[breaker]}>{breaker}</Badge>}
      </p>
      <p class="figures">
        <span>{rate(now?.attemptsPerSecond ?? 0)}</span>
        {stuck ? (
          <strong class="stuck">{now.inFlight} waiting</strong>
        ) : (
          <>
            <Figure alarming={slow} text={now?.p99Ms ? duration(now.p99Ms) : ''} />
            <Figure alarming={failing} text={percent(now?.failedShare)} />
          </>
        )}
      </p>
    </div>
  );
}

function Figure({ text, alarming }: { text: string; alarming: boolean }): VNode {
  return alarming ? <strong>{text}</strong> : <span>{text}</span>;
}
