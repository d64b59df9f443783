import { chmodSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { read } from '../../support/folders.ts';
import { POSIX } from '../../support/hangman.ts';
import { withHistory } from '../../support/history.ts';
import { inTerminal, playing } from '../../support/terminal.ts';

/** A folder whose only voice is this shell script. */
function withVoice(list, name, script) {
  const folder = withHistory([], list);
  const path = join(folder, 'bin', name);
  mkdirSync(join(folder, 'bin'));
  writeFileSync(path, `#!/bin/sh\n${script}\n`);
  chmodSync(path, 0o755);
  return { folder, env: { HANGMAN_VOICE: path } };
}

const RECORDS = 'printf "%s: %s\\n" "$*" "$(cat)" >> said; echo noise; echo noise >&2';
const hasSaid = (folder, text) => vi.waitFor(() => expect(read(folder, 'said')).toBe(text), 20_000);

describe.runIf(POSIX)('--speak', () => {
  test('it says the word, its hint and the word, as lower-case text on stdin, and a key says it again', async () => {
    const { folder, env } = withVoice('word,hint\nniño,El niño [[lee]] $(id)\n', 'espeak-ng', RECORDS);
    const quiz = await playing(folder, 'play week.txt --quiz --speak --language es', { env });
    const said = '-v es -s 130 -b 1 --stdin: niño. el niño   lee   $(id). niño.\n';
    await hasSaid(folder, said);
    quiz.child.write(' ');
    await hasSaid(folder, said + said);
    await quiz.type('nin\to', '1 of 1 right');
    expect(quiz.raw).not.toContain('noise');
  });

  test("macOS's say is given a voice of the language", async () => {
    const voices = 'case "$2" in "?") printf "Alex  en_US  # Hi\\nMonica (Enhanced) es_ES  # Hola\\n"; exit;; esac';
    const { folder, env } = withVoice('gato\n', 'say', `${voices}\n${RECORDS}`);
    await playing(folder, 'play week.txt --quiz --speak --language es', { env });
    await hasSaid(folder, '-v Monica (Enhanced) -r 130 -f -: gato. gato.\n');
    expect(await inTerminal(folder, 'play week.txt --quiz --speak --language fr', { env }).exited).toBe(2);
  });

  test('the letters show only for ?, and a voice that hangs holds nothing up and ends with the program', async () => {
    const { folder, env } = withVoice('friend\n', 'slow', '(while :; do touch beat; sleep 0.05; done) & wait');
    const quiz = await playing(folder, 'play week.txt --quiz --speak', { env });
    expect(quiz.screen()).not.toContain('starts with');
    await vi.waitFor(() => expect(existsSync(join(folder, 'beat'))).toBe(true), 20_000);
    await quiz.press('?', 'It starts with F');
    expect(await quiz.quit('\x03')).toBe(130);
    await rm(join(folder, 'beat'));
    await setTimeout(300);
    expect(existsSync(join(folder, 'beat'))).toBe(false);
  });

  test('if the voice fails, the run goes on and the letters show', async () => {
    const { folder, env } = withVoice('friend\nisland\n', 'broken', 'touch said; exit 1');
    const quiz = await playing(folder, 'play week.txt --quiz --speak --no-shuffle', { env });
    await vi.waitFor(() => quiz.press(' ', '>').then((screen) => expect(screen).toContain('not working')), 20_000);
    expect(quiz.screen()).toContain('It starts with F');
    await quiz.type('friend', 'Word 2 of 2');
  });

  test.runIf(process.platform === 'linux')('with no voice, it exits 2 with the command that installs one', async () => {
    const quiz = inTerminal(withHistory([]), 'play week.txt --quiz --speak', { shell: 'PATH=/none exec "$@"' });
    expect(await quiz.exited).toBe(2);
    await quiz.sees('sudo apt install');
  });
});
