/** Those with one title go together, in the order in which the titles first appear. */
export function byTitle<T extends { title: string }>(all: T[]): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const each of all) groups.set(each.title, [...(groups.get(each.title) ?? []), each] as [T, ...T[]]);
  return [...groups.values()];
}
