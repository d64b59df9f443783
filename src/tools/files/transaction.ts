import { isUtf8 } from 'node:buffer';
import { accessSync, constants, existsSync, lstatSync, mkdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { CannotRun } from '../../core/errors.ts';
import { errorCode, fileError } from './file-errors.ts';
import { lineNumberAt } from './lines.ts';
import { checkLimits, readBytes, type TextFile, UNDECODED } from './text-file.ts';

export interface Change {
  file: TextFile;
  text: string;
}

/** Reads what it needs and says what should change, without writing. */
type Plan<Report> = () => Promise<{ changes: Change[]; report: Report }>;

/** The one way that files change: lock the folder, plan from a fresh read, check every change, write each atomically. */
export async function transact<Report>(folder: string, plan: Plan<Report>): Promise<Report> {
  const release = await createAndLock(folder);
  try {
    const { changes, report } = await checked(plan);
    for (const change of changes) await write(change);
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

async function createAndLock(folder: string): Promise<() => void> {
  // Loaded here, like the writer below, so that commands which only read do not pay for it at start-up.
  const { lockFolder } = await import('./lock.ts');
  try {
    createFolder(folder);
    return await lockFolder(folder);
  } catch (error) {
    throw fileError(error, 'write in', resolve(folder));
  }
}

/** Node's recursive mkdir never returns where a file system answers "no such file" for a parent that exists. */
function createFolder(folder: string): void {
  if (existsSync(folder) || dirname(folder) === folder) return;
  createFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  }
}

async function checked<Report>(plan: Plan<Report>): ReturnType<Plan<Report>> {
  const planned = await plan();
  for (const { file, text } of planned.changes) {
    checkLimits(file.path, text);
    if (file.bytes) checkWritable(file.path);
  }
  return planned;
}

/** An atomic write replaces the file without opening it, so the system would not refuse these. */
function checkWritable(path: string): void {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new CannotRun(`cannot write ${path}: it is not an ordinary file`);
    if (!(stats.mode & 0o222)) throw new CannotRun(`cannot write ${path}: it is read-only; make it writable first`);
    accessSync(path, constants.W_OK);
  } catch (error) {
    throw fileError(error, 'write', path);
  }
}

async function write({ file, text }: Change): Promise<void> {
  const { writeFile } = await import('atomically');
  // An editor takes no lock, and a suspended process can lose its own.
  const now = await readBytes(file.path);
  if (now && file.bytes ? !now.equals(file.bytes) : now !== file.bytes) {
    throw new CannotRun(`${file.path} was changed by another program meanwhile, so it was not written; try again`);
  }
  try {
    // Given anything but a stream, the library takes a full disk's partial write for a whole one.
    await writeFile(linkTarget(file.path), Readable.from([text]));
  } catch (error) {
    throw fileError(error, 'write', file.path);
  }
}

/** The library follows a link to a file that exists, but would replace a link to one that does not yet. */
function linkTarget(path: string): string {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats?.isSymbolicLink() ? linkTarget(resolve(realpathSync(dirname(path)), readlinkSync(path))) : path;
}
