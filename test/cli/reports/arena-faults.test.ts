import { execa } from 'execa';
import { expect, test } from 'vitest';
import { lossLines } from '../../../src/cli/reports/arena-faults.ts';
import { fakeBot, runOn, spelling } from '../../support/bots.ts';
import { folderWith } from '../../support/folders.ts';
import { isolated, jsonLines, POSIX } from '../../support/hangman.ts';
import { pathWithHangman } from '../../support/on-path.ts';

test('the first losses are listed, and a bot with none gets no lines', async () => {
  const { games } = await runOn(['OWL', ...'ABCDEFG'], fakeBot(spelling('OWL')));
  expect(lossLines('A', games)[0]).toBe('A first lost A, B, C, D, E. To replay the first:');
  expect(lossLines('A', games.slice(0, 1))).toEqual([]);
});

test.runIf(POSIX).each([
  ['OWL', {}, [...'abcdef']],
  ['OWL', { maxMisses: 8 }, [...'abcdefgh']],
  ['OWL', { maxMisses: 1 }, ['o', 'z']],
  ['OWL', {}, ['o', undefined]],
  ['-OLOGY', {}, ['o', 'solve -n']],
  ['IT\'S "$HOME" `ID` 100% \\ A&B!', {}, ['s', 'solve it\'s "$HOME" %s \\n']],
  ['OWL', {}, ['w', `solve \x1b[2J${'x'.repeat(200)}`]],
  ['AÑO', { language: 'es', maxMisses: 2 }, ['ñ', 'n', 'e']],
  ['İNCİR', { language: 'tr', maxMisses: 1 }, ['i', 'ı']],
  ['СОВА', { language: 'ru' }, ['о', 'solve кот']],
])('the printed command replays a loss of %s with %o', async (puzzle, rules, moves) => {
  const lines = [...moves];
  const bot = fakeBot(() => lines.shift());
  const { games } = await runOn([puzzle], bot, { rules });
  const [, command] = lossLines('A', games);
  const options = isolated(folderWith(), { env: { PATH: pathWithHangman() } });
  const events = jsonLines((await execa('sh', ['-c', `${command} --json`], options)).stdout);
  const { mask, guessed, misses, maxMisses, alphabet } = bot.lives[0].events.findLast(({ board }) => board).board;
  expect(events.at(-2).board).toMatchObject({
    status: 'lost',
    answer: puzzle,
    mask,
    guessed,
    misses,
    maxMisses,
    alphabet,
  });
  expect(events.at(-1)).toMatchObject({ lost: 1, rejected: 0 });
});
