import { CannotRun } from '../../core/errors.ts';
import { type Change, edit } from '../files/change.ts';
import { linesOf } from '../files/lines.ts';
import type { TextFile } from '../files/text-file.ts';
import { transact } from '../files/transaction.ts';
import { standardForm } from './standard-form.ts';
import type { Files, Target } from './targets.ts';

export interface Fixed {
  file: string;
  /** Lines that are now spelt differently. None means that only the encoding or the line endings changed. */
  rewritten: number;
  /** Blank, heading and `sep=` lines. */
  dropped: number;
}

/** Rewrites the target in standard form. Returns what changed, and the files as they now are. */
export function fix(target: Target): Promise<{ fixed: Fixed[]; files: Files }> {
  if (target.paths === undefined) throw new CannotRun('--fix cannot rewrite standard input; name a file or a folder');
  return transact(target.paths, async () => {
    const files = await target.read();
    const changes: Change[] = [];
    for (const kind of ['puzzles', 'clues'] as const) {
      const file = files[kind];
      const text = file && (await fixedText(file, kind));
      if (!file || text === undefined) continue;
      changes.push(edit(file, text));
      files[kind] = { ...file, text, bytes: Buffer.from(text) };
    }
    return { changes, report: { fixed: changes.map(summarise), files } };
  });
}

/** What `--fix` would write, or undefined if it would leave the file as it is. */
export async function fixedText(file: TextFile, kind: 'puzzles' | 'clues'): Promise<string | undefined> {
  if (!file.bytes) return undefined;
  const text = await standardForm(file, kind);
  return file.bytes.equals(Buffer.from(text)) ? undefined : text;
}

function summarise({ file, text }: Change): Fixed {
  const before = Array.from(linesOf(file.text), (line) => line.text);
  const after = Array.from(linesOf(text), (line) => line.text);
  const unchanged = new Set(before);
  const rewritten = after.filter((line) => !unchanged.has(line)).length;
  return { file: file.path, rewritten, dropped: before.length - after.length };
}
