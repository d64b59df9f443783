import { once } from 'node:events';
import { printable } from '../../core/text/wording.ts';

/** Waits for a slow reader, so that output never piles up in memory. */
export async function write(text: string): Promise<void> {
  if (text && !process.stdout.write(text)) await once(process.stdout, 'drain');
}

export async function print(lines: string[]): Promise<void> {
  await write(joinLines(lines));
}

/** For lines with no colour of their own, in which any control character came from a file or its name. */
export async function printPlain(lines: string[]): Promise<void> {
  await print(lines.map(printable));
}

export function joinLines(lines: string[]): string {
  return lines.length > 0 ? `${lines.join('\n')}\n` : '';
}

/** One line of JSON that is also safe on a terminal: `JSON.stringify` alone lets some control characters through. */
export function toJson(value: unknown): string {
  const json = JSON.stringify(value);
  // In ASCII it lets only DEL through, and searching for the rest would be a tenth of a long script's time.
  return Buffer.byteLength(json) === json.length && !json.includes('\x7f') ? json : printable(json);
}

const notes: string[] = [];

/** A remark on stderr that stops nothing. */
export function printNote(message: string): void {
  notes.push(printable(message));
  printError(message);
}

export function printWarning(message: string): void {
  printNote(`warning: ${message}`);
}

/** The notes printed since the last call, for a screen that covers them to show again. */
export function takeNotes(): string[] {
  return notes.splice(0);
}

export function printError(message: string): void {
  process.stderr.write(`hangman: ${printable(message)}\n`);
}
