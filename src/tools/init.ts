import { dialectOf } from './csv/dialect.ts';
import { formatRows } from './csv/write-rows.ts';
import type { Change } from './files/change.ts';
import { readBytes } from './files/text-file.ts';
import { transact } from './files/transaction.ts';
import { standardClueFile } from './set/clue-file.ts';
import { pathsOf, setIn } from './set/data-folder.ts';
import { bundledPuzzles } from './set/puzzle-file.ts';

interface Initialised {
  created: string[];
  kept: string[];
}

/** Creates whichever of a set's three files are missing. */
export function initSet(folder: string, empty: boolean): Promise<Initialised> {
  const set = setIn(folder, {});
  return transact(pathsOf(set), async () => {
    const contents = [
      [set.puzzles, empty ? '' : bundledPuzzles()],
      [set.clues, standardClueFile()],
      [set.last, formatRows([[0]], dialectOf(''))],
    ] as const;
    const changes: Change[] = [];
    const kept: string[] = [];
    for (const [path, text] of contents) {
      if (await readBytes(path)) kept.push(path);
      else changes.push({ file: { path, text: '' }, text });
    }
    return { changes, report: { created: changes.map(({ file }) => file.path), kept } };
  });
}
