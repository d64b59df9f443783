import type { Hangman } from '../../core/hangman/game.ts';
import type { Ask, Dealer } from '../../core/play/game-loop.ts';
import { LONGEST_PHRASE, type Phrase, parsePhrase } from '../../core/rules.ts';
import { setUpRound } from './hangman-dealers.ts';

/** Two players share a keyboard, and Player 1 sets the first phrase. If the guesser does not win, the setter scores. */
export function versusDealer(): Dealer<Hangman> {
  return {
    games: Infinity,
    ownAnswer: true,
    async deal(number, ask) {
      const [setter, guesser] = number % 2 === 1 ? [1, 2] : [2, 1];
      const phrase =
        ask && (await askForPhrase(ask, `Player ${setter}, type a phrase for Player ${guesser} to guess.`));
      const clue =
        phrase &&
        (await ask([`Player ${setter}, give a clue, or just press Enter. Then Player ${guesser} guesses.`], false));
      if (!phrase || clue === undefined) return undefined;
      return setUpRound({ number: null, phrase, clue: clue.trim() || null, category: null });
    },
    score(results) {
      const first = results.filter((status, index) => (status === 'won') === (index % 2 === 1)).length;
      return `Player 1: ${first}, Player 2: ${results.length - first}`;
    },
  };
}

/** Asks until the phrase is valid. It does not show the messages of `parsePhrase`, because they quote the secret. */
async function askForPhrase(ask: Ask, question: string, complaint: string[] = []): Promise<Phrase | undefined> {
  const typed = await ask([...complaint, `${question} It will not be shown. Type quit to stop.`], true);
  if (typed === undefined || /^\s*(quit|exit)\s*$/i.test(typed)) return undefined;
  const rule = `A phrase needs a letter, and has up to ${LONGEST_PHRASE} Latin letters, digits and marks.`;
  return parsePhrase(typed).value ?? askForPhrase(ask, question, [rule]);
}
