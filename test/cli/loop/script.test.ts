import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { jsonDisplay } from '../../../src/cli/loop/displays.ts';
import { dealt } from '../../../src/cli/loop/hangman-dealers.ts';
import { Run } from '../../../src/cli/loop/run.ts';
import { playScript } from '../../../src/cli/loop/script.ts';
import { hangman } from '../../../src/core/hangman/game.ts';

test('no more input is read until a slow reader has taken the last reply', async () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(false);
  onTestFinished(() => write.mockRestore());
  const run = new Run({ game: hangman, games: 1, deal: () => dealt({ phrase: 'OWL' }) });
  const played = playScript(run, [['o'], ['w']], jsonDisplay('hangman'));
  for (const lines of [0, 1, 2, 2]) {
    await setImmediate();
    expect(run.lines).toBe(lines);
    process.stdout.emit('drain');
  }
  await played;
});
