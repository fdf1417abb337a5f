// Generated from packages/labs/src/k6/kit.ts by "pnpm labs:plans". Do not edit.
/* oxlint-disable */

// packages/topology/src/servers.ts
var SERVICE_NAMES = [
  "gateway",
  "web",
  "booking",
  "reviews",
  "pricing",
  "payments",
  "partners"
];
var SERVER_NAMES = [
  "gateway",
  "web",
  "booking",
  "reviews",
  "pricing",
  "payments",
  "recommendations",
  "currency",
  "mail"
];
var SERVERS = {
  gateway: { service: "gateway", colour: "#64748b" },
  web: { service: "web", colour: "#8b98a9" },
  booking: { service: "booking", colour: "#0072b2" },
  reviews: { service: "reviews", serviceTime: { medianMs: 30, p99Ms: 80 }, colour: "#e8590c" },
  pricing: { service: "pricing", serviceTime: { medianMs: 25, p99Ms: 50 }, colour: "#009e73" },
  payments: { service: "payments", serviceTime: { medianMs: 300, p99Ms: 900 }, colour: "#8a63d2" },
  recommendations: { service: "partners", serviceTime: { medianMs: 60, p99Ms: 150 }, colour: "#56b4e9" },
  currency: { service: "partners", serviceTime: { medianMs: 20, p99Ms: 50 }, colour: "#d4a900" },
  mail: { service: "partners", serviceTime: { medianMs: 100, p99Ms: 300 }, colour: "#cc79a7" }
};
var FAULTY_SERVERS = SERVER_NAMES.filter((name) => name !== "gateway");

// packages/topology/src/addresses.ts
var PUBLIC_PORTS = {
  gateway: { variable: "STAYHUB_PORT", port: 8080, what: "the site" },
  control: { variable: "STAYHUB_CONTROL_PORT", port: 8090, what: "the control room" },
  grafana: { variable: "STAYHUB_GRAFANA_PORT", port: 3e3, what: "Grafana" },
  prometheus: { variable: "STAYHUB_PROMETHEUS_PORT", port: 9090, what: "Prometheus" }
};

// packages/topology/src/booking-api.ts
var MAX_DAYS_AHEAD = 3650;

// packages/topology/src/calls.ts
function leaf(from, to, kind, needed) {
  return { from, to, kind, needed, healthy: SERVERS[to].serviceTime, stages: [] };
}
var CALLS = {
  web: { from: "gateway", to: "web", kind: "by-request", needed: "required", stages: [] },
  reviews: leaf("web", "reviews", "read", "optional"),
  recommendations: leaf("web", "recommendations", "read", "optional"),
  pricing: leaf("web", "pricing", "read", "optional"),
  currency: leaf("web", "currency", "read", "optional"),
  availability: {
    from: "web",
    to: "booking",
    kind: "read",
    needed: "required",
    healthy: { medianMs: 30, p99Ms: 60 },
    stages: [["quote"]]
  },
  booking: {
    from: "web",
    to: "booking",
    kind: "keyed-write",
    needed: "required",
    stages: [["quote"], ["payments"]]
  },
  quote: leaf("booking", "pricing", "read", "required"),
  payments: leaf("booking", "payments", "keyed-write", "required"),
  mail: leaf("booking", "mail", "keyed-write", "later")
};

// packages/topology/src/catalogue.ts
var PLACES = [
  ["Lisbon", "EUR"],
  ["Paris", "EUR"],
  ["Rome", "EUR"],
  ["Amsterdam", "EUR"],
  ["London", "GBP"],
  ["Edinburgh", "GBP"],
  ["Zurich", "CHF"],
  ["New York", "USD"],
  ["Vancouver", "CAD"],
  ["Sydney", "AUD"]
];
var FIRST_WORDS = [
  "Amber",
  "Juniper",
  "Heron",
  "Lantern",
  "Marigold",
  "Copper",
  "Willow",
  "Compass",
  "Saffron",
  "Otter",
  "Linden",
  "Tidewater",
  "Clover",
  "Starling",
  "Indigo",
  "Fig Tree",
  "Quill",
  "Larkspur",
  "Pebble",
  "Sundial"
];
var LAST_WORDS = ["House", "Court", "Inn", "Lodge", "Terrace", "Suites", "Garden", "Yard", "Lofts", "Hall"];
var CITIES = PLACES.map(([city]) => city);
var HOTELS = FIRST_WORDS.flatMap(
  (first, row) => PLACES.map(([city, currency], column) => {
    const id = row * PLACES.length + column + 1;
    const word = FIRST_WORDS[(row + 7 * column) % FIRST_WORDS.length] ?? first;
    const name = `${word} ${LAST_WORDS[(row + 8 * column) % LAST_WORDS.length]}`;
    return { id, name, city, currency, rooms: 20 + id * 7 % 21 };
  })
);
function hotelById(id) {
  return /^[1-9]\d{0,2}$/.test(String(id)) ? HOTELS[Number(id) - 1] : void 0;
}

// packages/topology/src/control-api.ts
var LEASE_HEADER = "stayhub-lease";

// packages/topology/src/pages.ts
var PAGE_NAMES = ["login", "search", "hotel", "book", "checkout", "confirmation"];
var QUICK = { budgetMs: 1e3, patienceMs: 3e3 };
var PAGES = {
  login: { title: "Home and login", path: /^\/(login\/?)?$/i, ...QUICK, perSecond: 10, stages: [] },
  search: { title: "Search", path: /^\/search\/?$/i, ...QUICK, perSecond: 20, stages: [["pricing"]] },
  hotel: {
    title: "Hotel page",
    path: /^\/hotels\/[^/]+\/?$/i,
    ...QUICK,
    perSecond: 150,
    stages: [["reviews", "recommendations", "pricing"]]
  },
  book: {
    title: "Booking form",
    path: /^\/book\/[^/]+\/?$/i,
    ...QUICK,
    perSecond: 10,
    stages: [["availability"], ["currency"]]
  },
  checkout: {
    title: "Checkout",
    path: /^\/checkout\/?$/i,
    budgetMs: 5e3,
    patienceMs: 6e3,
    perSecond: 5,
    stages: [["availability"], ["currency"], ["booking"]],
    priority: true
  },
  confirmation: {
    title: "Confirmation",
    path: /^\/bookings\/[^/]+\/?$/i,
    ...QUICK,
    perSecond: 0,
    stages: [["booking"]],
    lookupOnly: true
  }
};
var DEFAULT_BUDGET_MS = QUICK.budgetMs;
var DEGRADED_HEADER = "stayhub-degraded";
function isGood(page, status, ms) {
  return status >= 200 && status < 300 && ms <= PAGES[page].budgetMs;
}

// packages/labs/src/live/ledger.ts
function ledgerPaths(sinceMs) {
  const since = new Date(sinceMs).toISOString();
  return [`/api/audit?since=${since}`, `/api/mail?since=${since}`];
}
function ledgerOf({ pending, charges, doubleCharged }, mail) {
  return {
    pending,
    charges,
    doubleCharged,
    confirmed: mail.confirmed,
    mailPending: mail.pending,
    mailDelivered: mail.delivered,
    mailDeliveredTwice: mail.deliveredTwice
  };
}

// packages/labs/src/model/format.ts
function number(value, decimals) {
  return String(Number(value.toFixed(decimals))).replace(/(?<!\..*)\B(?=(\d{3})+(?!\d))/g, ",");
}
function formatValue(value, unit) {
  if (value === null) return "no data";
  if (typeof value === "string") return value;
  if (unit === "share") return `${number(value * 100, 1)}%`;
  if (unit === "ratio") return `${number(value, 2)}×`;
  if (unit === "ms") return value < 1e3 ? `${number(value, 0)} ms` : `${number(value / 1e3, 1)} s`;
  return number(value, value < 10 ? 1 : 0) + (unit === "per-second" ? "/s" : "");
}
function formatFigure({
  value,
  unit,
  bound,
  met
}) {
  const text = formatValue(value, unit);
  if (met !== false || typeof value !== "number") return text;
  const edge = [bound?.min, bound?.max].find(
    (each) => each !== void 0 && formatValue(each, unit) === text
  );
  return edge === void 0 ? text : `${value < edge ? "<" : ">"} ${text}`;
}
function formatBound({ min, max, is }, unit) {
  if (is !== void 0) return is;
  if (min === void 0) return `≤ ${formatValue(max ?? null, unit)}`;
  if (max === void 0) return `≥ ${formatValue(min, unit)}`;
  return min === max ? `= ${formatValue(min, unit)}` : `${formatValue(min, unit)} to ${formatValue(max, unit)}`;
}

// packages/labs/src/model/lab.ts
var WINDOWS = ["healthy", "fault", "after", "end", "run"];
function lengthInSeconds({ healthy, fault, after }) {
  return healthy + fault + after;
}

// packages/labs/src/model/verdict.ts
function meets(value, { min = -Infinity, max = Infinity, is }) {
  if (is !== void 0) return value === is;
  return typeof value === "number" && value >= min && value <= max;
}
function judged(figure, bound) {
  return { ...figure, bound, met: bound && meets(figure.value, bound) };
}
function isWideMiss({ value, unit, bound = {} }) {
  const slack = (edge) => unit === "share" ? 0.25 : edge / 2;
  const { min, max, is } = bound;
  return !meets(value, {
    is,
    min: min === void 0 ? min : min - slack(min),
    max: max === void 0 ? max : max + slack(max)
  });
}
function armVerdict(figures, machine) {
  if (!figures.some(({ bound }) => bound)) return null;
  if (machine?.keptUp === false) return "inconclusive";
  const missed = figures.filter(({ met }) => met === false);
  if (missed.length === 0) return "pass";
  if (machine?.strainedAtStart) return "inconclusive";
  return machine?.strained && !missed.some(isWideMiss) ? "inconclusive" : "fail";
}

// packages/labs/src/measure/measures.ts
var NOTHING = { value: null };
function share(part, whole) {
  if (whole <= 0) return NOTHING;
  const value = part / whole;
  return { value, error: Math.sqrt(Math.max(0, value * (1 - value)) / whole) };
}
var count = (value) => ({ value, error: Math.sqrt(value) });
var varying = (value, events) => value === null ? NOTHING : { value, error: value / Math.sqrt(Math.max(1, events)) };
var pageTitle = (page) => page === "all" ? "All pages" : PAGES[page].title;
function guests(outcome, what) {
  return {
    subject: "page",
    unit: "share",
    source: "guests",
    label: (page) => `${pageTitle(page)}: ${what}`,
    read(scene, subject) {
      const pages = PAGE_NAMES.filter((page) => subject === "all" || subject === page);
      const sum = (column) => pages.reduce(
        (all, page) => all + scene.recording.sum(`page ${page} ${column}`, scene.spanOfPage(page)),
        0
      );
      return share(sum(outcome), sum("guests"));
    }
  };
}
function sampled(subject, unit, label, read) {
  return {
    subject,
    unit,
    source: "samples",
    label,
    read(scene, name) {
      const sum = (column) => scene.recording.sum(`${subject} ${name} ${column}`, scene.span);
      return sum("samples") > 0 ? read(sum, scene, name) : NOTHING;
    }
  };
}
function stored(unit, label, read) {
  return {
    subject: "none",
    unit,
    source: "ledger",
    label: () => label,
    read({ recording, window }) {
      const ledger = recording.ledgers[window === "fault" ? "fault" : "end"];
      return ledger ? read(ledger, recording) : NOTHING;
    }
  };
}
function changesOf({ recording, span: [from, to] }, call) {
  return recording.breakers.filter(
    (each) => each.call === call && each.atMs >= from * 1e3 && each.atMs < to * 1e3
  );
}
var checkouts = (recording, column) => recording.sum(`gateway checkout ${column}`, [0, Infinity]);
var MEASURES = {
  good: guests("good", "good"),
  degraded: guests("degraded", "good, on a fallback"),
  refused: guests("refused", "refused within its budget"),
  stars: {
    ...guests("stars", ""),
    subject: "none",
    label: () => "Hotel page: good, with live stars",
    read: (scene) => guests("stars", "").read(scene, "hotel")
  },
  held: sampled(
    "call",
    "workers",
    (call) => `Workers held by ${call}, on average`,
    (sum) => varying(sum("inFlight") / sum("samples"), sum("ended"))
  ),
  "most-held": sampled(
    "call",
    "workers",
    (call) => `Workers held by ${call}, at most`,
    (_, { recording, span }, call) => count(recording.peak(`call ${call} peakInFlight`, span))
  ),
  succeeded: sampled(
    "call",
    "share",
    (call) => `Calls to ${call} that succeeded`,
    (sum) => share(sum("succeeded"), sum("ended"))
  ),
  attempts: sampled(
    "call",
    "per-second",
    (call) => `Calls sent to ${CALLS[call].to}, retries included`,
    (sum, { seconds }) => varying(sum("attempts") / seconds, sum("attempts") - sum("retries"))
  ),
  "per-guest": sampled(
    "call",
    "ratio",
    (call) => `Calls to ${CALLS[call].to} for each guest request`,
    (_, { recording, span }, call) => ({
      value: recording.ratio(`call ${call} attempts`, "gateway all requests", span)
    })
  ),
  "opens-after": sampled(
    "call",
    "ms",
    (call) => `Time until the ${call} breaker opens`,
    (_, scene, call) => {
      const opened = changesOf(scene, call).find(({ state }) => state === "open");
      if (!opened || opened.atMs < scene.faultAtMs) return NOTHING;
      const span = [scene.faultAtMs / 1e3, Math.ceil(opened.atMs / 1e3)];
      return varying(opened.atMs - scene.faultAtMs, scene.recording.sum(`call ${call} ended`, span));
    }
  ),
  "open-for": sampled(
    "call",
    "ms",
    (call) => `Time that the ${call} breaker stays open`,
    (_, scene, call) => {
      const changes = changesOf(scene, call);
      const spells = changes.flatMap(({ state, atMs }, index) => {
        const next = changes[index + 1];
        return state === "open" && next ? [next.atMs - atMs] : [];
      });
      return spells.length > 0 ? { value: spells.reduce((sum, ms) => sum + ms) / spells.length } : NOTHING;
    }
  ),
  states: sampled(
    "call",
    "states",
    (call) => `States of the ${call} breaker`,
    (_, scene, call) => ({
      value: changesOf(scene, call).map(({ state }) => state).join(", ") || "unchanged"
    })
  ),
  busy: sampled(
    "server",
    "workers",
    (server) => `Busy workers in ${server}, on average`,
    (sum) => varying(sum("busy") / sum("samples"), sum("ended"))
  ),
  queued: sampled(
    "server",
    "workers",
    (server) => `Requests queued in ${server}, on average`,
    (sum) => varying(sum("queued") / sum("samples"), sum("queued") / sum("samples"))
  ),
  useful: sampled(
    "server",
    "share",
    (server) => `Useful answers, of what ${server} can serve`,
    (sum, { capacity, seconds }, server) => share(sum("served"), (capacity[server] ?? 0) * seconds)
  ),
  shed: sampled(
    "server",
    "share",
    (server) => `Of the rest, refused at once by ${server}`,
    (sum) => share(sum("shed"), sum("ended") - sum("served"))
  ),
  "retry-after": {
    subject: "server",
    unit: "share",
    source: "direct",
    label: (server) => `Refusals by ${server} that carry Retry-After`,
    read: ({ recording, span }, server) => share(
      recording.sum(`direct ${server} retryAfter`, span),
      recording.sum(`direct ${server} refused`, span)
    )
  },
  wasted: {
    subject: "none",
    unit: "count",
    source: "samples",
    label: () => "Wasted work: requests finished for nobody",
    read({ recording, span }) {
      const sum = (column) => SERVER_NAMES.reduce((all, server) => all + recording.sum(`server ${server} ${column}`, span), 0);
      return sum("samples") > 0 ? count(sum("wasted")) : NOTHING;
    }
  },
  "charged-twice": stored(
    "count",
    "Guests charged twice",
    ({ doubleCharged, charges }) => charges > 0 ? count(doubleCharged) : NOTHING
  ),
  "charged-untold": stored(
    "count",
    "Charges beyond the checkouts that went through",
    ({ charges }, recording) => checkouts(recording, "requests") > 0 ? count(Math.max(0, charges - checkouts(recording, "good"))) : NOTHING
  ),
  confirmed: stored(
    "share",
    "Checkouts that ended confirmed",
    ({ confirmed }, recording) => share(confirmed, checkouts(recording, "requests"))
  ),
  "mail-pending": stored(
    "count",
    "Confirmations waiting to be mailed",
    ({ mailPending }) => count(mailPending)
  ),
  "mailed-once": stored(
    "share",
    "Confirmations delivered exactly once",
    (ledger) => share(ledger.mailDelivered - ledger.mailDeliveredTwice, ledger.confirmed)
  )
};
function measureNamed(name) {
  const measure = MEASURES[name];
  if (!measure) throw new Error(`There is no measure called ${name}.`);
  return measure;
}

// packages/labs/src/measure/windows.ts
var CHANGEOVER_SECONDS = 3;
var SETTLE_SECONDS = 45;
function spanOf(window, timeline) {
  const { healthy, fault, after } = timeline;
  const end = lengthInSeconds(timeline);
  const spans = {
    healthy: [0, healthy - 1],
    fault: [healthy + CHANGEOVER_SECONDS, healthy + fault - CHANGEOVER_SECONDS],
    after: [end - Math.floor(after / 2), end],
    end: [end - Math.min(after, CHANGEOVER_SECONDS), end],
    // The platform reports on the last guests after the last second.
    run: [0, Infinity]
  };
  return spans[window];
}
function spanOfFigure({ window, subject }, timeline) {
  const [from, to] = spanOf(window, timeline);
  if (window !== "fault" || !(subject in PAGES)) return [from, to];
  const budget = Math.ceil(PAGES[subject].budgetMs / 1e3);
  return [from, Math.min(to, timeline.healthy + timeline.fault - budget)];
}
function windowTitle(window, timeline, hasFault) {
  if (window === "run") return "Over the whole run";
  const titles = {
    healthy: "Before the fault",
    fault: "During the fault",
    after: "After the fix",
    end: "At the end"
  };
  const [from, to] = spanOf(window, timeline);
  return `${hasFault ? titles[window] : "Under steady load"} (${from}–${to} s)`;
}

// packages/labs/src/measure/figures.ts
var ALWAYS_SHOWN = { window: "run", measure: "wasted", subject: "" };
function keyOf({ window, measure, subject }) {
  return `${window}: ${measure} ${subject}`.trim();
}
function figuresOf(lab) {
  const all = [...lab.arms.flatMap((arm) => arm.expect), ...lab.show, ALWAYS_SHOWN];
  const unique = [...new Map(all.map((ref) => [keyOf(ref), ref])).values()];
  return WINDOWS.flatMap((window) => unique.filter((ref) => ref.window === window));
}
function usesLedger(lab) {
  return figuresOf(lab).some(({ measure }) => measureNamed(measure).source === "ledger");
}
function readFigure(lab, arm, ref, recording) {
  const { timeline } = lab;
  const span = spanOf(ref.window, timeline);
  const scene = {
    recording,
    span,
    spanOfPage: (subject) => spanOfFigure({ ...ref, subject }, timeline),
    window: ref.window,
    seconds: Math.min(span[1], lengthInSeconds(timeline)) - span[0],
    faultAtMs: timeline.healthy * 1e3,
    capacity: capacityOf(lab)
  };
  const measure = measureNamed(ref.measure);
  const key = keyOf(ref);
  const figure = {
    key,
    group: windowTitle(ref.window, timeline, Object.keys(lab.faults).length > 0),
    label: measure.label(ref.subject),
    unit: measure.unit,
    ...measure.read(scene, ref.subject)
  };
  return judged(figure, arm.expect.find((each) => keyOf(each) === key)?.bound);
}
function capacityOf({ workers, standing }) {
  return Object.fromEntries(
    Object.entries(workers).flatMap(([server, pool]) => {
      const { kind, latency = "", rate = 1, count: count2 } = standing[server] ?? {};
      if (kind !== "slow" || rate !== 1 || count2 !== void 0) return [];
      return [[server, pool * 1e3 / parseFloat(latency)]];
    })
  );
}

// packages/labs/src/measure/machine.ts
var LATE_MS = 50;
var LATE_SHARE = { strained: 2e-3, overwhelmed: 0.05 };
var STRAINED = { lateShare: LATE_SHARE.strained, longestStallMs: 100, usualDelayMs: 5 };
var OVERWHELMED = { lateShare: LATE_SHARE.overwhelmed, longestStallMs: 600, usualDelayMs: 40 };
function watchedSpan(lab) {
  const { timeline } = lab;
  const ends = lab.arms.flatMap((arm) => arm.expect).map(({ window }) => spanOf(window === "run" ? "fault" : window, timeline)[1]);
  return [0, Math.max(0, ...ends) + 1];
}
function machineReport(recording, lab) {
  const strainedAtStart = promptness(recording, [0, lab.timeline.healthy]).strained;
  const report = promptness(recording, watchedSpan(lab));
  return { ...report, strainedAtStart: report.strained && strainedAtStart };
}
function promptness(recording, span) {
  const worst = (read) => SERVICE_NAMES.map((service) => ({ service, ms: read(service) ?? 0 })).reduce(
    (a, b) => b.ms > a.ms ? b : a
  );
  const stall = worst((name) => recording.peak(`process ${name} stallMs`, span));
  const usual = worst((name) => recording.ratio(`process ${name} delayMs`, `process ${name} samples`, span));
  const lateShare = recording.ratio("sender late", "sender sent", span) ?? 0;
  const silent = new Set(
    recording.silences.filter(({ atMs }) => atMs < span[1] * 1e3).map(({ service }) => service)
  );
  const reasonsPast = (limits) => [
    lateShare > limits.lateShare && `${formatValue(lateShare, "share")} of guests were sent over ${LATE_MS} ms late`,
    stall.ms > limits.longestStallMs && `${stall.service} stalled for ${formatValue(stall.ms, "ms")}`,
    usual.ms > limits.usualDelayMs && `timers in ${usual.service} ran ${formatValue(usual.ms, "ms")} late`,
    silent.size > 0 && `${[...silent].join(", ")} went silent`
  ].filter((reason) => reason !== false);
  const reasons = reasonsPast(STRAINED);
  return {
    keptUp: reasonsPast(OVERWHELMED).length === 0,
    strained: reasons.length > 0,
    lateShare,
    longestStallMs: stall.ms,
    usualDelayMs: usual.ms,
    reasons
  };
}

// packages/labs/src/measure/recording.ts
var OUTCOMES = ["full", "degraded", "bad", "good", "stars", "refused"];
function outcomesOf(page, { status, degraded }, ms) {
  const good = isGood(page, status, ms);
  return {
    full: good && degraded.length === 0,
    degraded: good && degraded.length > 0,
    bad: !good,
    good,
    stars: good && page === "hotel" && !degraded.includes("reviews"),
    refused: status >= 500 && ms <= PAGES[page].budgetMs
  };
}
var Recording = class {
  breakers = [];
  /** Just before the fix, and once the run has settled. */
  ledgers = {};
  /** The services that control lost sight of. */
  silences = [];
  /** By names such as `page hotel good`, `call reviews attempts` and `server web busy`. */
  #columns = /* @__PURE__ */ new Map();
  sum(column, span) {
    return this.#slice(column, span).reduce((sum, value) => sum + value, 0);
  }
  peak(column, span) {
    return this.#slice(column, span).reduce((peak, value) => Math.max(peak, value), 0);
  }
  /** Null when there is nothing to divide by. */
  ratio(column, over, span) {
    const total2 = this.sum(over, span);
    return total2 > 0 ? this.sum(column, span) / total2 : null;
  }
  /** A guest counts in the second in which the request was due, however late it was sent or answered. */
  guest(page, dueMs, answer, ms) {
    const outcomes = outcomesOf(page, answer, ms);
    for (const subject of [`page ${page}`, "page all"]) {
      this.add(`${subject} guests`, dueMs, 1);
      for (const outcome of OUTCOMES) if (outcomes[outcome]) this.add(`${subject} ${outcome}`, dueMs, 1);
    }
  }
  message(message, atMs) {
    if (message.type === "sample") return this.#sample(message.sample, atMs - message.sample.ms / 2);
    const { event } = message;
    if (event.kind === "breaker") this.breakers.push({ call: event.call, state: event.state, atMs });
    if (event.kind === "service" && !event.up) this.silences.push({ service: event.service, atMs });
  }
  add(column, atMs, amount) {
    const values = this.#column(column);
    const second = Math.max(0, Math.floor(atMs / 1e3));
    values[second] = (values[second] ?? 0) + amount;
  }
  #raise(column, atMs, level) {
    const values = this.#column(column);
    const second = Math.max(0, Math.floor(atMs / 1e3));
    values[second] = Math.max(values[second] ?? 0, level);
  }
  #sample({ service, eventLoopDelayMs, servers, calls, pages }, atMs) {
    const addAll = (subject, amounts) => {
      for (const name in amounts) if (amounts[name]) this.add(`${subject} ${name}`, atMs, amounts[name]);
    };
    addAll(`process ${service}`, { samples: 1, delayMs: eventLoopDelayMs });
    this.#raise(`process ${service} stallMs`, atMs, eventLoopDelayMs);
    for (const [name, { busy, queued, results, waitingFor }] of Object.entries(servers)) {
      addAll(`server ${name}`, { samples: 1, busy, queued, ended: total(results), ...results });
      addAll(`server ${name} waitingFor`, waitingFor);
    }
    for (const [name, call] of Object.entries(calls)) {
      const { inFlight, attempts, retries, results, breaker } = call;
      const succeeded = results.success ?? 0;
      addAll(`call ${name}`, { samples: 1, inFlight, attempts, retries, succeeded, ended: total(results) });
      this.add(`call ${name} breaker ${breaker}`, atMs, 1);
      this.#raise(`call ${name} peakInFlight`, atMs, call.peakInFlight);
    }
    for (const [name, { requests, good }] of Object.entries(pages)) {
      addAll(`gateway ${name}`, { requests, good });
      addAll("gateway all", { requests });
    }
  }
  #column(name) {
    let values = this.#columns.get(name);
    if (!values) this.#columns.set(name, values = []);
    return values;
  }
  /** A second in which nothing happened is a hole, which `reduce` skips. */
  #slice(column, [from, to]) {
    return this.#columns.get(column)?.slice(from, to) ?? [];
  }
};
function total(counts) {
  return Object.values(counts).reduce((sum, count2) => sum + count2, 0);
}

// packages/labs/src/traffic/mix.ts
function pagesOf(traffic) {
  return PAGE_NAMES.filter((page) => traffic[page]);
}
function totalRate(traffic) {
  return Object.values(traffic).reduce((sum, rate) => sum + rate, 0);
}
function scaleTraffic(traffic, scale) {
  return Object.fromEntries(pagesOf(traffic).map((page) => [page, (traffic[page] ?? 0) * scale]));
}
function fridayTraffic(scale = 1) {
  return scaleTraffic(Object.fromEntries(PAGE_NAMES.map((page) => [page, PAGES[page].perSecond])), scale);
}
function guestPicker(traffic) {
  const pages = pagesOf(traffic);
  const total2 = totalRate(traffic);
  return (pageDraw, hotelDraw) => {
    const hotelId = 1 + Math.floor(hotelDraw * HOTELS.length);
    let left = pageDraw * total2;
    for (const page of pages) if ((left -= traffic[page] ?? 0) < 0) return { page, hotelId };
    return { page: pages[0] ?? "hotel", hotelId };
  };
}

// packages/labs/src/traffic/requests.ts
var DAY_MS = 864e5;
var READ = { accept: "application/json" };
var WRITE = { ...READ, "content-type": "application/json" };
function requestOf({ page, hotelId }) {
  const get = (path) => ({ method: "GET", path, headers: READ });
  switch (page) {
    case "hotel":
      return get(`/hotels/${hotelId}`);
    case "search":
      return get(`/search?city=${encodeURIComponent(hotelById(hotelId)?.city ?? "")}`);
    case "book":
      return get(`/book/${hotelId}`);
    case "checkout":
      return checkout(hotelId);
    default:
      if (hotelId % 3 > 0) return get(hotelId % 3 === 1 ? "/" : "/login");
      return { method: "POST", path: "/login", headers: WRITE, body: '{"name":"Lab Guest"}' };
  }
}
function checkout(hotelId) {
  const daysAhead = 90 + Math.floor(Math.random() * (MAX_DAYS_AHEAD - 100));
  const checkIn = new Date(Date.now() + daysAhead * DAY_MS).toISOString().slice(0, 10);
  return {
    method: "POST",
    path: "/checkout",
    headers: { ...WRITE, "idempotency-key": crypto.randomUUID() },
    body: JSON.stringify({ hotelId, checkIn, nights: 1, guestName: "Lab Guest", email: "guest@example.com" })
  };
}
function answerOf(status, degradedHeader) {
  return { status, degraded: degradedHeader ? degradedHeader.replaceAll(" ", "").split(",") : [] };
}
export {
  DEGRADED_HEADER,
  LATE_MS,
  LATE_SHARE,
  LEASE_HEADER,
  PAGES,
  PUBLIC_PORTS,
  Recording,
  SETTLE_SECONDS,
  answerOf,
  armVerdict,
  figuresOf,
  formatBound,
  formatFigure,
  formatValue,
  fridayTraffic,
  guestPicker,
  judged,
  ledgerOf,
  ledgerPaths,
  lengthInSeconds,
  machineReport,
  measureNamed,
  outcomesOf,
  pagesOf,
  readFigure,
  requestOf,
  share,
  spanOfFigure,
  totalRate,
  usesLedger,
  watchedSpan
};
