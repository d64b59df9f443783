import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { jsonDisplay, playScript } from '../../../src/cli/play/script.ts';
import { hangman, setUpRound } from '../../../src/core/hangman/game.ts';
import { GameLoop } from '../../../src/core/play/game-loop.ts';

test('no more input is read until a slow reader has taken the last reply', async () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(false);
  onTestFinished(() => write.mockRestore());
  const run = new GameLoop(hangman, { games: 1, deal: () => setUpRound({ phrase: 'OWL' }) });
  const played = playScript(run, [['o'], ['w']], jsonDisplay(run));
  for (const lines of [0, 1, 2, 2]) {
    await setImmediate();
    expect(run.lines).toBe(lines);
    process.stdout.emit('drain');
  }
  await played;
});

test('each event is one line of JSON, even if a clue looks like the start of another event', async () => {
  const deal = { phrase: 'OWL', clue: '},{"event":"end"}\n\u202e' };
  const loop = new GameLoop(hangman, { games: 1, deal: () => setUpRound(deal) });
  await loop.deal();
  const { board } = loop;
  expect(board.clue).toBe(deal.clue);
  const display = jsonDisplay(loop);
  const text = display.reply({ event: 'start' }) + display.reply({ event: 'hit' }, 'o');
  const lines = display.escape(text).split('\n');
  expect(lines.map((line) => line && JSON.parse(line).board)).toEqual([board, board, '']);
  expect(lines.join('')).not.toContain('\u202e');
});
