// Every change to a puzzle file is made in a transaction. docs/architecture.md describes the steps.
import { CannotRun } from '../../core/errors.ts';
import { asOperand, shellCommand } from '../shell-quote.ts';
import { type Line, linesOf } from './lines.ts';
import { lockFiles } from './lock.ts';
import { refuseMergeConflict } from './merge-conflicts.ts';
import { type Change, checkWritable, replaceFiles } from './replace-files.ts';
import { checkLimits, LIKELY_ENCODINGS, type TextFile, UNDECODED } from './text-file.ts';

/** Reads the files that it needs, and returns the changes to make. It writes nothing itself. */
type Planner<Report> = () => Promise<Plan<Report>>;
export type Plan<Report> = { changes: Change[]; report: Report };

/** Locks the files, runs the plan, checks its changes, and then makes all of them or none. */
export async function runTransaction<Report>(paths: string[], plan: Planner<Report>): Promise<Report> {
  const locks = await lockFiles(paths);
  try {
    const { changes, report } = await planTransaction(plan);
    replaceFiles(changes, locks.protects);
    return report;
  } finally {
    locks.release();
  }
}

/** A dry run calls this alone. It reports or refuses as `runTransaction` would, but takes no lock and writes nothing. */
export async function planTransaction<Report>(plan: Planner<Report>): Promise<Plan<Report>> {
  const planned = await plan();
  for (const { file, text, copyOf } of planned.changes) {
    // A backup is a copy of what was just read, and takes the place of a file whose bytes are kept.
    if (copyOf) continue;
    refuseMergeConflict(file);
    checkLimits(`${file.path} would be`, Buffer.byteLength(text), text);
    if (file.bytes) checkWritable(file.path);
  }
  return planned;
}

/** Builds a change that keeps some of a file's old lines. It refuses if they were not decoded correctly. */
export function edit(file: TextFile, text: string): Change {
  if (file.encoding) checkConversion(file);
  if (!text.includes(UNDECODED)) return { file, text };
  const kept = new Set(undecodedLines(text).map((line) => line.text));
  const lines = undecodedLines(file.text);
  const { number = 1 } = lines.find((line) => kept.has(line.text)) ?? lines[0] ?? {};
  const convert = shellCommand(['validate', '--fix', asOperand(file.path)], { encoding: 'NAME' });
  throw new CannotRun(
    `${file.path}:${number}: this line is not ${file.encoding ?? 'UTF-8'} text, and rewriting the file would damage it; ` +
      `type the line again, or convert the file with: ${convert} (NAME is its encoding, such as ${LIKELY_ENCODINGS})`,
  );
}

/** Refuses to convert a file to UTF-8 if `--encoding` is plainly wrong for it, or for some of its lines. */
function checkConversion({ path, text, bytes, encoding }: TextFile): void {
  // Any bytes can be decoded as UTF-16, but a file in another encoding then has no ASCII character at all.
  if (/^[\x80-\uffff]+$/.test(text)) {
    throw new CannotRun(`${path} is not ${encoding} text, and rewriting it would damage it; name its real encoding`);
  }
  if (bytes?.includes(0)) return;
  for (const line of linesOf(String(bytes))) {
    if (line.text.includes(UNDECODED) || !/[\x80-\uffff]/.test(line.text)) continue;
    throw new CannotRun(
      `${path}:${line.number}: this line is already UTF-8, and converting the file would damage it; ` +
        'run hangman validate without --encoding, and type each line that it names again',
    );
  }
}

function undecodedLines(text: string): Line[] {
  return [...linesOf(text)].filter((line) => line.text.includes(UNDECODED));
}
