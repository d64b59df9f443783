/** Returns a number from 0 up to, but not including, 1. */
export type Random = () => number;

export const SEEDS = 2 ** 32;

/** The SplitMix32 generator. A seed must give the same game in every release, so never change it or the order of calls. */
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

/** The Fisher-Yates shuffle. Seeded selections and the daily game depend on its exact steps. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [order[last], order[other]] = [order[other] as Item, order[last] as Item];
  }
  return order;
}

/** Picks up to `wanted` different items at random. An item with more weight is more likely to come early. */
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
