title: Overload
question: >-
  Pricing can serve 100 requests a second and is offered 190. Its callers wait 300 ms. How many get a useful answer?

# Five workers at 50 ms each serve 100/s.
workers: { pricing: 5 }
standing:
  pricing: { kind: slow, latency: 50ms }

arms:
  accept-all:
    title: An unbounded queue, and abandoned work is kept
    policy:
      web: { timeout: none }
      pricing: { timeout: 300ms, fallback: cached-price }
      quote: { timeout: 300ms }
    expect:
      fault:
        useful pricing: at most 10%

  shed:
    title: A queue of 15, and deadlines
    policy:
      web: { timeout: none }
      pricing: { timeout: 300ms, fallback: cached-price }
      quote: { timeout: 300ms }
      servers:
        gateway: { deadlines: true }
        web: { deadlines: true }
        booking: { deadlines: true }
        pricing: { queue: 15, dropAbandoned: true, deadlines: true } # 15 at 100/s is a wait of 150 ms.
    expect:
      fault:
        useful pricing: at least 85%
        shed pricing: at least 95%
        good checkout: at least 95%
      run:
        retry-after pricing: exactly 100%

explanation: >-
  With no bound on the queue, {accept-all: queued pricing} requests were waiting on average, and each was answered long
  after its caller had gone: Pricing was fully busy, and {accept-all: useful pricing} of its capacity was useful. With a
  short queue it was {shed: useful pricing}, and {shed: shed pricing} of the rest were refused at once, with Retry-After.
  Checkout goes to the front of every queue, so {shed: good checkout} of checkouts were good, against
  {accept-all: good checkout}.
