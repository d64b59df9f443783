// Git leaves both sides of a merge conflict in a file, between lines of markers.
import { CannotRun } from '../../core/errors.ts';
import { asOperand, shellCommand } from '../shell-quote.ts';
import { linesOf } from './lines.ts';
import type { TextFile } from './text-file.ts';

/** A spreadsheet may have put a marker in quotes. */
const MARKER = /^"?([<|=>])\1{6}/;

/**
 * Keeps both sides of each conflict. The markers become blank lines, so that every other line keeps its number. So does
 * the common ancestor, which git's diff3 style shows too.
 */
export function keepBothSides(file: TextFile): TextFile {
  const { text } = file;
  if (!text.includes('<<<<<<<') && !text.includes('>>>>>>>')) return file;
  const lines = [...linesOf(text)];
  const conflicts: number[] = [];
  const blanked = new Uint8Array(lines.length);
  let isOpen = false;
  let ancestorAt: number | undefined;
  for (const [index, line] of lines.entries()) {
    const marker = MARKER.exec(line.text)?.[1];
    if (!marker || (!isOpen && marker !== '<' && marker !== '>')) continue;
    if (!isOpen) conflicts.push(line.number);
    blanked.fill(1, (marker === '=' ? ancestorAt : undefined) ?? index, index + 1);
    ancestorAt = marker === '|' ? index : undefined;
    isOpen = marker !== '>';
  }
  // A side that began the file may bring its byte-order mark with it.
  const kept = lines.map((line, index) =>
    text.slice(line.start + (blanked[index] ? line.text.length : 0), line.end).replace(/^\ufeff/, ''),
  );
  return { ...file, text: kept.join(''), conflicts };
}

export function refuseMergeConflict({ path, conflicts = [] }: TextFile): void {
  const [line] = conflicts;
  if (line === undefined) return;
  throw new CannotRun(
    `${path}:${line}: the file has a merge conflict, so it was not written; resolve it in an editor, or keep both ` +
      `sides with: ${shellCommand(['validate', '--fix', asOperand(path)])} [merge-conflict]`,
  );
}
