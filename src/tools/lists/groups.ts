const SAMPLE_SIZE = 3;

/** How many items there were, and the first few of them. A report stays short however long its source is. */
export interface Group<Item> {
  total: number;
  sample: Item[];
}

export function emptyGroup<Item>(): Group<Item> {
  return { total: 0, sample: [] };
}

export function addTo<Item>(group: Group<Item>, item: Item, sampleSize = SAMPLE_SIZE): void {
  if (group.total++ < sampleSize) group.sample.push(item);
}

/** The group with this key, which is made if there is none yet. */
export function groupIn<Key, Item>(groups: Map<Key, Group<Item>>, key: Key): Group<Item> {
  const group = groups.get(key) ?? emptyGroup();
  if (group.total === 0) groups.set(key, group);
  return group;
}

export function listSample<Item>({ total, sample }: Group<Item>, show: (item: Item) => string = String): string {
  return [...sample.map(show), ...(total > sample.length ? ['…'] : [])].join(', ');
}
