import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toJson } from '../../../src/cli/io/output.ts';
import { formatEvents } from '../../../src/cli/play/format-events.ts';
import { hangman, startHangman } from '../../../src/core/hangman/game.ts';
import { replyEvent } from '../../../src/core/play/events.ts';
import { ALPHABET, anyText } from '../../support/arbitraries.ts';
import { playLines } from '../../support/games.ts';

test('the fast way to write a guess gives the same text as JSON.stringify', () => {
  const deal = fc.record(
    {
      number: fc.constantFrom(null, 1, 2),
      phrase: fc.constantFrom('TEA KETTLE', 'AÑO "A\\B"'),
      clue: fc.option(anyText),
      category: fc.option(fc.constantFrom('THING', 'a\u202eb')),
      language: fc.constant('es'),
      maxMisses: fc.integer({ min: 1, max: 10 }),
      picture: fc.constant(true),
    },
    { requiredKeys: ['number', 'phrase', 'clue', 'category'] },
  );
  const games = fc.array(fc.tuple(deal, fc.array(fc.constantFrom(...ALPHABET, 'hint'), { minLength: 1 })), {
    minLength: 1,
  });
  fc.assert(
    fc.property(games, (played) => {
      const turns = played.flatMap(([one, lines]) => playLines(hangman, startHangman(one), lines).turns);
      const events = turns.map((turn) => replyEvent(turn, turn.board, 1));
      expect(formatEvents(events)).toBe(events.map((event) => `${toJson(event)}\n`).join(''));
    }),
  );
});
