import { dialectOf, formatRows } from '../csv/dialect.ts';
import { readBytes } from '../files/text-file.ts';
import { runTransaction } from '../files/transaction.ts';
import { standardClueFile } from './clue-file.ts';
import { pathsOf, setIn } from './data-folder.ts';
import { bundledPuzzles } from './puzzle-file.ts';

/** Creates whichever of a set's three files are missing. */
export function initSet(folder: string, empty: boolean): Promise<{ path: string; isNew: boolean }[]> {
  const set = setIn(folder, {});
  const paths = pathsOf(set);
  const texts = [empty ? '' : bundledPuzzles(), standardClueFile(), formatRows([[0]], dialectOf(''))];
  return runTransaction(paths, async () => {
    const report = await Promise.all(paths.map(async (path) => ({ path, isNew: !(await readBytes(path)) })));
    const changes = paths.map((path, index) => ({ file: { path, text: '' }, text: texts[index] as string }));
    return { changes: changes.filter((_, index) => report[index]?.isNew), report };
  });
}
