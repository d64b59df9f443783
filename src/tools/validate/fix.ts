import { realpathSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { CannotRun } from '../../core/errors.ts';
import { dialectOf } from '../csv/dialect.ts';
import { countLines, endOfBody } from '../files/lines.ts';
import type { Change } from '../files/replace-files.ts';
import type { TextFile } from '../files/text-file.ts';
import { edit, runTransaction } from '../files/transaction.ts';
import { backupPath, planBackup } from '../set/backup.ts';
import type { FileKind } from '../set/data-folder.ts';
import { standardForm } from './standard-form.ts';
import type { Files, Target } from './targets.ts';

export type OtherFix = 'merge-conflict' | 'encoding' | 'line-endings' | 'ctrl-z' | 'sep-line';

export interface Fixed {
  file: string;
  /** Counts the lines that are now written differently. */
  rewritten: number;
  /** Counts the blank, heading, marker and `sep=` lines that were dropped. */
  dropped: number;
  also: OtherFix[];
  /** This is where the old file is kept, if it was converted from another encoding or had a merge conflict. */
  backup?: string;
}

/** Rewrites all the targets in standard form, or none of them. Returns what changed, and each target's new files. */
export function fix(
  targets: Target[],
  read: (target: Target) => Promise<Files>,
): Promise<{ fixed: Fixed[]; files: Files[] }> {
  const paths = targets.flatMap((target) => {
    if (target.paths) return target.paths;
    throw new CannotRun('--fix cannot rewrite standard input; name a file or a folder');
  });
  return runTransaction(paths, async () => {
    // The key is the real path, because one file can be named twice: by its folder, or through a link.
    const planned = new Map<string, { changes: Change[]; fixed: Fixed }>();
    const tidy = async (file: TextFile | undefined, kind: FileKind): Promise<TextFile | undefined> => {
      if (!file?.bytes) return file;
      const needsBackup = Boolean(file.encoding || file.conflicts?.length);
      // LastPuzz.dat has no standard form. It is converted all the same, or the set would still need --encoding.
      if (kind === 'last' && !needsBackup) return file;
      const { text, rewritten } = kind === 'last' ? { ...file, rewritten: 0 } : await standardForm(file, kind);
      const bytes = Buffer.from(text);
      if (file.bytes.equals(bytes)) return file;
      const real = realpathSync(file.path);
      if (!planned.has(real)) {
        const changes = [...(needsBackup ? await planBackup(file) : []), edit({ ...file, conflicts: [] }, text)];
        const backup = needsBackup ? backupPath(file.path) : undefined;
        planned.set(real, { changes, fixed: { ...summarise(file, text, rewritten), backup } });
      }
      return { ...file, text, bytes, encoding: undefined, conflicts: [] };
    };
    const files: Files[] = [];
    for (const target of targets) {
      const before = await read(target);
      files.push({
        ...before,
        // A word list is left alone, because its blank lines and its heading have a meaning.
        puzzles: before.isWordList ? before.puzzles : await tidy(before.puzzles, 'puzzles'),
        clues: await tidy(before.clues, 'clues'),
        last: await tidy(before.last, 'last'),
      });
    }
    const all = [...planned.values()];
    return { changes: all.flatMap(({ changes }) => changes), report: { fixed: all.map(({ fixed }) => fixed), files } };
  });
}

function summarise(file: TextFile, text: string, rewritten: number): Fixed {
  const [before, after] = [file.text, text].map((whole) => whole.slice(0, endOfBody(whole))) as [string, string];
  const { sepLine, lineEnding } = dialectOf(before);
  const otherEnding = { '\n': /\r/, '\r': /\n/ }[lineEnding] ?? /\r(?!\n)|(?<!\r)\n/;
  const did: Record<OtherFix, boolean> = {
    'merge-conflict': Boolean(file.conflicts?.length),
    encoding: Boolean(file.encoding || getBOMEncoding(file.bytes as Buffer)),
    'line-endings': otherEnding.test(before) || (after.endsWith(lineEnding) && !before.endsWith(lineEnding)),
    'ctrl-z': file.text.lastIndexOf('\x1a') >= before.length,
    'sep-line': !sepLine && Boolean(dialectOf(after).sepLine),
  };
  const dropped = countLines(before) - countLines(after) + Number(did['sep-line']);
  return { file: file.path, rewritten, dropped, also: (Object.keys(did) as OtherFix[]).filter((name) => did[name]) };
}
