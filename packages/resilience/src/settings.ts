// Checks settings as they are given, so that a slip fails at start-up and not during an outage.

interface Rule {
  expected: string;
  holds(value: unknown): boolean;
}

export const between = (min: number, max: number): Rule => ({
  expected: `a number from ${min} to ${max}`,
  holds: (value) => typeof value === 'number' && value >= min && value <= max,
});
export const whole = (min: number): Rule => ({
  expected: `a whole number from ${min} to 1000000`,
  holds: (value) => Number.isInteger(value) && between(min, 1e6).holds(value),
});
export const or = (rule: Rule, word: string | undefined): Rule => ({
  expected: word ? `${rule.expected}, or '${word}'` : rule.expected,
  holds: (value) => value === word || rule.holds(value),
});
export const oneOf = (values: readonly unknown[]): Rule => ({
  expected: `one of ${values.join(', ')}`,
  holds: (value) => values.includes(value),
});
export const flag = oneOf([true, false]);
export const block: Rule = {
  expected: 'an object',
  holds: (value) => typeof value === 'object' && value !== null,
};

export function checked<T extends object>(place: string, values: T, rules: Record<keyof T, Rule>): T {
  const fields = Object.keys(rules);
  const unknown = Object.keys(values).find((field) => !fields.includes(field));
  if (unknown) throw new TypeError(`${place}.${unknown} is not a setting. Use ${fields.join(', ')}.`);
  for (const field of fields as (keyof T & string)[]) {
    if (rules[field].holds(values[field])) continue;
    throw new RangeError(`${place}.${field} must be ${rules[field].expected}, not ${String(values[field])}.`);
  }
  return values;
}

export function withDefaults<T extends object>(defaults: T, given: Partial<T>): T {
  return {
    ...defaults,
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
  };
}
