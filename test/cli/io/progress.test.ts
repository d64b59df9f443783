import { expect, test } from 'vitest';
import { setWith, THREE } from '../../support/folders.ts';
import { POSIX } from '../../support/hangman.ts';
import { inTerminal } from '../../support/terminal.ts';

test.runIf(POSIX)('slow work shows progress on a terminal, and erases it', async () => {
  const shell = '(until [ -e go ]; do sleep 0.05; done; cat HMPuzz.dat) | "$@" & read line; touch go; wait';
  const terminal = inTerminal(setWith(THREE), 'validate -', { shell });
  await terminal.sees('waiting for input');
  await terminal.type('', '3 records');
  expect(terminal.raw).toMatch(/waiting for input[\s\S]*\r.\[K\rChecked/);
});
