import { expect, test, vi } from 'vitest';
import { findSet } from '../../../src/tools/set/data-folder.ts';
import { listPuzzles } from '../../../src/tools/set/list.ts';
import { nameOf } from '../../../src/tools/set/puzzle-file.ts';
import { addPuzzle } from '../../../src/tools/set/write-record.ts';

vi.mock('node:fs', async (original) => ({ ...(await original()), readdirSync: () => [] }));
vi.mock('../../../src/tools/files/paths.ts', () => ({ findUserFolder: () => undefined, NO_HOME: 'there is no home' }));

test('with no home the bundled set can be read, and only a change is refused', async () => {
  const set = findSet(undefined, {});
  const { file, next, warnings } = await listPuzzles(set);
  expect([nameOf(file), next, warnings]).toEqual(['the bundled set', 1, []]);
  await expect(addPuzzle(set, 'kite', '3')).rejects.toThrow('there is no home');
});
