/** Numbers from 0 up to, but not including, 1. */
export type Random = () => number;

export const SEEDS = 2 ** 32;

/** SplitMix32. Seeded games are a promise, so neither this nor the order of the calls to it may ever change. */
export function seededRandom(seed: number): Random {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / SEEDS;
  };
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)] as Item;
}

/** Fisher and Yates's shuffle. Seeded selections and the daily game depend on its every step. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [order[last], order[other]] = [order[other] as Item, order[last] as Item];
  }
  return order;
}

/** Up to `wanted` different items, the heavier ones more likely and earlier. */
export function draw<Item extends { weight: number }>(items: readonly Item[], wanted: number, random: Random): Item[] {
  const left = [...items];
  const drawn: Item[] = [];
  while (drawn.length < wanted && left.length > 0) {
    let point = random() * totalWeight(left);
    const index = left.findIndex(({ weight }) => {
      point -= weight;
      return point < 0;
    });
    drawn.push(...left.splice(index, 1));
  }
  return drawn;
}

export function totalWeight(items: readonly { weight: number }[]): number {
  return items.reduce((sum, { weight }) => sum + weight, 0);
}
