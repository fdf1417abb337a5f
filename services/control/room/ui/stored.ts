import { type Signal, signal } from '@preact/signals';

/** A signal that survives a reload. Change the version when a stored value changes its shape. */
export function stored<T>(name: string, initial: T): Signal<T> {
  const key = `stayhub.v1.${name}`;
  const load = (): T => {
    const saved = localStorage.getItem(key);
    return saved === null ? initial : (JSON.parse(saved) as T);
  };
  const value = signal(load());
  // Another tab may have saved since. Without its value, the next edit here would write over that tab's work.
  addEventListener('focus', () => (value.value = load()));
  value.subscribe((now) => localStorage.setItem(key, JSON.stringify(now)));
  return value;
}
