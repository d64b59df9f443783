import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { CannotRun } from '../../core/errors.ts';
import { asOperand, shellCommand } from '../shell-quote.ts';
import { attempt, errorCode, fileError } from './file-errors.ts';
import { type Line, lineNumberAt, linesOf } from './lines.ts';
import { type Lock, lockWaiter } from './lock.ts';
import { createFolder, realPath } from './paths.ts';
import { checkWritable, replaceFiles } from './replace-files.ts';
import { checkLimits, type TextFile, UNDECODED } from './text-file.ts';

/** Reads what it needs and says what should change, without writing. */
type Plan<Report> = () => Promise<{ changes: Change[]; report: Report }>;

/** The one way that files change: lock them, plan from a fresh read, check every change, then make all or none. */
export async function runTransaction<Report>(paths: string[], plan: Plan<Report>): Promise<Report> {
  const locks = await lockFiles(paths);
  try {
    const { changes, report } = await checked(plan);
    replaceFiles(changes, locks);
    return report;
  } finally {
    locks.release();
  }
}

/** Everything that `runTransaction` would report or refuse, with no lock and no write. */
export async function dryRunTransaction<Report>(plan: Plan<Report>): Promise<Report> {
  return (await checked(plan)).report;
}

async function checked<Report>(plan: Plan<Report>): ReturnType<Plan<Report>> {
  const planned = await plan();
  for (const { file, text } of planned.changes) {
    checkLimits(file.path, text);
    if (file.bytes) checkWritable(file.path);
  }
  return planned;
}

export interface Change {
  file: TextFile;
  text: string;
}

/** A change that carries a file's old lines over, which is safe only if they were decoded rightly. */
export function edit(file: TextFile, text: string): Change {
  const { path, bytes, encoding, mixed } = file;
  if (encoding && mixed) {
    const asUtf8 = String(bytes);
    throw damage(file, lineNumberAt(asUtf8, asUtf8.indexOf(UNDECODED)));
  }
  if (text.includes(UNDECODED)) {
    const kept = new Set(undecodedLines(text).map((line) => line.text));
    const lines = undecodedLines(file.text);
    throw damage(file, (lines.find((line) => kept.has(line.text)) ?? lines[0])?.number ?? 1);
  }
  // Any bytes pass for UTF-16, but only as Chinese characters and the like.
  if (encoding && /^[\x80-\uffff]+$/.test(file.text)) {
    throw new CannotRun(`${path} is not ${encoding} text, and rewriting it would damage it; name its real encoding`);
  }
  return { file, text };
}

function undecodedLines(text: string): Line[] {
  return [...linesOf(text)].filter((line) => line.text.includes(UNDECODED));
}

function damage({ path, encoding, mixed }: TextFile, line: number): CannotRun {
  const convert = shellCommand(['validate', '--fix', asOperand(path)], { encoding: 'windows-1252' });
  const [cause, advice] = mixed
    ? ['is not in the encoding of the others', 'type the line again in an editor']
    : [`is not ${encoding ?? 'UTF-8'} text`, `save the file as UTF-8, or convert it with: ${convert}`];
  return new CannotRun(`${path}:${line}: this line ${cause}, and rewriting the file would damage it; ${advice}`);
}

export interface Locks {
  /** Whether this real path is still under one of the locks. */
  cover(real: string): boolean;
  release(): void;
}

/** Locks the folder that each path names, creating it if need be, and the folder in which each file really is. */
export async function lockFiles(paths: string[]): Promise<Locks> {
  const named = [...new Set(paths.map(dirname))].map(realFolder);
  const held = new Map<string, Lock>();
  const release = (): void => {
    for (const lock of held.values()) lock.release();
  };
  const waitForLock = lockWaiter();
  // Everyone locks in the same order, so no two can wait for each other.
  for (const folder of [...new Set([...named, ...paths.flatMap(linkedFolder)])].sort()) {
    try {
      held.set(folder, await waitForLock(folder));
    } catch (error) {
      // A link may lead to a folder that this user can only read. Nothing can be staged there either.
      if (errorCode(error) && !named.includes(folder)) continue;
      release();
      throw fileError(error, 'write in', folder);
    }
  }
  return { cover: (real) => Boolean(held.get(dirname(real))?.isHeld()), release };
}

function realFolder(folder: string): string {
  return attempt('write in', resolve(folder), () => {
    createFolder(folder);
    return realPath(folder);
  });
}

/** None where the path leads nowhere or to a device. Reading or writing it then gives the cause. */
function linkedFolder(path: string): string[] {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() === false ? [] : [dirname(realPath(path))];
  } catch {
    return [];
  }
}
