const SAMPLE_SIZE = 3;

/** How many there were, and the first few: a report stays short however long the source is. */
export interface Group<Item> {
  total: number;
  sample: Item[];
}

export function emptyGroup<Item>(): Group<Item> {
  return { total: 0, sample: [] };
}

export function addTo<Item>(group: Group<Item>, item: Item): void {
  if (group.total++ < SAMPLE_SIZE) group.sample.push(item);
}

export function groupIn<Key, Item>(groups: Map<Key, Group<Item>>, key: Key): Group<Item> {
  const group = groups.get(key) ?? emptyGroup();
  if (group.total === 0) groups.set(key, group);
  return group;
}
