import { isUtf8 } from 'node:buffer';
import { CannotRun } from '../../core/errors.ts';
import { lineNumberAt } from './lines.ts';
import { checkWritable, replaceFile } from './replace-file.ts';
import { checkLimits, type TextFile, UNDECODED } from './text-file.ts';

export interface Change {
  file: TextFile;
  text: string;
}

/** Reads what it needs and says what should change, without writing. */
type Plan<Report> = () => Promise<{ changes: Change[]; report: Report }>;

/** The one way that files change: lock the folder, plan from a fresh read, check every change, write each atomically. */
export async function transact<Report>(folder: string, plan: Plan<Report>): Promise<Report> {
  // Loaded here so that commands which only read do not pay for it at start-up.
  const { lockFolder } = await import('./lock.ts');
  const release = await lockFolder(folder);
  try {
    const { changes, report } = await checked(plan);
    for (const { file, text } of changes) await replaceFile(file, text);
    return report;
  } finally {
    release();
  }
}

/** Everything that `transact` would report or refuse, with no lock and no write. */
export async function rehearse<Report>(plan: Plan<Report>): Promise<Report> {
  return (await checked(plan)).report;
}

/** A change that carries a file's old lines over, which is safe only if they were decoded rightly. */
export function edit(file: TextFile, text: string): Change {
  const { path, bytes } = file;
  if (file.text.includes(UNDECODED)) {
    const line = lineNumberAt(file.text, file.text.indexOf(UNDECODED));
    throw new CannotRun(
      `${path}:${line}: this line is not ${file.encoding ?? 'UTF-8'} text, and rewriting the file would damage it; ` +
        'save the file as UTF-8, or convert it with: hangman validate --fix --encoding windows-1252',
    );
  }
  if (file.encoding && bytes && isUtf8(bytes) && !bytes.includes(0) && !bytes.toString().endsWith(file.text)) {
    throw new CannotRun(
      `${path} is UTF-8 already, and rewriting it as ${file.encoding} would damage it; leave out --encoding`,
    );
  }
  return { file, text };
}

async function checked<Report>(plan: Plan<Report>): ReturnType<Plan<Report>> {
  const planned = await plan();
  for (const { file, text } of planned.changes) {
    checkLimits(file.path, text);
    if (file.bytes) checkWritable(file.path);
  }
  return planned;
}
