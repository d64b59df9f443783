import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { folderWith } from './folders.ts';
import { BINARY } from './hangman.ts';

/** A PATH on which `hangman` is the built binary. */
export function pathWithHangman() {
  const bin = folderWith({ hangman: `#!/bin/sh\nexec '${process.execPath}' '${BINARY}' "$@"\n` });
  chmodSync(join(bin, 'hangman'), 0o755);
  return bin + delimiter + process.env.PATH;
}
