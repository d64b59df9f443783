import { WIDTH } from './render.js';

/** For each run, the area and bounds of the patch of one colour that it is part of. */
export function patchesOf(runs) {
  const parents = Int32Array.from(runs.keys());
  const root = (at) => {
    while (parents[at] !== at) at = parents[at] = parents[parents[at]];
    return at;
  };
  let above = 0;
  runs.forEach(({ value, start, end }, index) => {
    while (runs[above].end <= start - WIDTH) above++;
    for (let at = above; runs[at].start < end - WIDTH; at++) {
      if (runs[at].value === value) parents[root(index)] = root(at);
    }
  });
  const patches = new Map();
  return runs.map(({ start, end }, index) => {
    const y = Math.floor(start / WIDTH);
    if (!patches.has(root(index))) patches.set(root(index), { area: 0, left: WIDTH, right: 0, top: y, bottom: 0 });
    const patch = patches.get(root(index));
    patch.area += end - start;
    patch.left = Math.min(patch.left, start - y * WIDTH);
    patch.right = Math.max(patch.right, end - y * WIDTH);
    patch.bottom = y + 1;
    return patch;
  });
}
