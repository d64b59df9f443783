import { once } from 'node:events';
import { fstatSync, type Stats, writeFileSync } from 'node:fs';
import { CannotRun } from '../../core/errors.ts';
import { printable } from '../../core/text/wording.ts';
import { attempt } from '../../tools/files/file-errors.ts';

let isFile: boolean | undefined;

/** All results are written here. It waits for a slow reader, so that output never piles up in memory. */
export async function write(text: string): Promise<void> {
  const { stdout } = process;
  isFile ??= stdout.fd !== undefined && !stdout.isTTY && isFileOrDevice(fstatSync(stdout.fd));
  // Node's stream for a file does not notice if the disk takes only a part of the text.
  if (isFile) attempt('write', 'the output', () => writeFileSync(stdout.fd, text));
  else if (text && !stdout.write(text)) await once(stdout, 'drain');
}

function isFileOrDevice(stats: Stats): boolean {
  return stats.isFile() || stats.isCharacterDevice();
}

export async function print(lines: string[]): Promise<void> {
  await write(joinLines(lines));
}

/** Prints lines that have no colour, and escapes any control character that came from a file or its name. */
export async function printPlain(lines: string[]): Promise<void> {
  await print(lines.map(printable));
}

/** Prints the report of a change to a set. If that fails, the user must still learn that the change was made. */
export async function printDone(lines: string[], printLines = printPlain): Promise<void> {
  await printLines(lines).catch((error: Error) => {
    throw new CannotRun(`${error.message}. The command itself is done, and the set has been changed as asked`);
  });
}

export function joinLines(lines: string[]): string {
  return lines.length > 0 ? `${lines.join('\n')}\n` : '';
}

/** One line of JSON that is also safe on a terminal: `JSON.stringify` alone lets some control characters through. */
export function toJson(value: unknown): string {
  return printableJson(JSON.stringify(value));
}

/** Takes one or more lines of JSON. Testing many lines at once is faster than testing each. */
export function printableJson(json: string): string {
  // `JSON.stringify` escapes every ASCII control character but DEL, so most text needs no more escaping.
  return Buffer.byteLength(json) === json.length && !json.includes('\x7f') ? json : json.replace(/[^\n]+/g, printable);
}

const notes: string[] = [];

/** Prints a remark on stderr. The command goes on. */
export function printNote(message: string): void {
  notes.push(printable(message));
  printError(message);
}

export function printWarning(message: string): void {
  printNote(`warning: ${message}`);
}

/** Returns the notes printed since the last call. A full-screen game covers them, so it shows them as sentences. */
export function takeNotes(): string[] {
  return notes.splice(0).map((note) => note.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase()));
}

export function printError(message: string): void {
  process.stderr.write(`hangman: ${printable(message)}\n`);
}
