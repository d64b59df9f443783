import { type GameRules, type Hangman, setUpRound } from '../../core/hangman/game.ts';
import type { Ask, Dealer } from '../../core/play/game-loop.ts';
import { LONGEST_PHRASE, type Phrase, parsePhrase } from '../../core/rules.ts';
import { type Alphabet, letterOf } from '../../core/text/alphabet.ts';
import { alphabetOf, findLanguage } from '../../core/text/languages.ts';
import { cellsOf } from '../../core/text/letters.ts';
import { count, listed } from '../../core/text/wording.ts';

type Players = [setter: string, guesser: string];

const QUIT = /^\s*(quit|exit)\s*$/i;

/** Two players share a keyboard, and Player 1 sets the first phrase. If the guesser does not win, the setter scores. */
export function versusDealer(rules: GameRules): Dealer<Hangman> & { heading(): string } {
  let [setter, guesser]: Players = ['Player 2', 'Player 1'];
  return {
    games: Infinity,
    ownAnswer: true,
    async deal(_, ask) {
      [setter, guesser] = [guesser, setter];
      const phrase = ask && (await askForPhrase(ask, [setter, guesser], alphabetOf(rules.language)));
      const clue =
        phrase && (await ask([`${setter}, give a clue, or just press Enter.`, `Then ${guesser} guesses.`], false));
      if (!phrase || clue === undefined) return undefined;
      return setUpRound({ number: null, phrase, clue: clue.trim() || null, category: null, ...rules });
    },
    heading: () => `${guesser} guesses`,
    score(results) {
      const first = results.filter((status, index) => (status === 'won') === (index % 2 === 1)).length;
      return `Player 1: ${first}, Player 2: ${results.length - first}`;
    },
  };
}

/** Asks until the setter has typed a valid phrase and confirmed it. Returns undefined if the setter quits. */
async function askForPhrase(ask: Ask, [setter, guesser]: Players, alphabet: Alphabet): Promise<Phrase | undefined> {
  const question = [`${setter}, type a phrase for ${guesser} to guess.`, 'It shows only as dots. Type quit to stop.'];
  for (let complaint: string[] = []; ; ) {
    const typed = await ask([...question, ...complaint], true);
    if (typed === undefined || QUIT.test(typed)) return undefined;
    const { value: phrase } = parsePhrase(typed, alphabet);
    // The messages of `parsePhrase` would quote the secret.
    complaint = phrase ? [] : [describeRule(alphabet)];
    const isConfirmed = phrase ? await confirmPhrase(ask, setter, phrase, alphabet.letters) : false;
    if (isConfirmed !== false) return isConfirmed && phrase;
  }
}

function describeRule({ language }: Alphabet): string {
  const letter = language ? `of the ${findLanguage(language)?.name} alphabet` : 'from A to Z';
  const advice = language ? '' : ' For another alphabet, start again with --language.';
  return `A phrase needs a letter ${letter}, and has up to ${LONGEST_PHRASE} letters, digits and marks.${advice}`;
}

/** Shows the phrase as the guesser will see it, so that the setter can notice a typo. Returns undefined on quit. */
async function confirmPhrase(ask: Ask, setter: string, phrase: Phrase, letters: string): Promise<boolean | undefined> {
  const words = phrase
    .split(' ')
    .map((word) => cellsOf(word).map((cell) => (letterOf(cell, letters) === ' ' ? cell : '•')));
  const lengths = words.map((word) => word.filter((cell) => cell === '•').length);
  const shape = `${count(words.length, 'word')}, of ${listed(lengths)} letters.`;
  const dots = words.map((word) => word.join(' ')).join('   ');
  for (let shown = dots; ; ) {
    const choices = 'Press Enter if it is. Type no to retype it, or show to see it.';
    const typed = await ask([`${setter}, is this your phrase?`, shown, shape, choices], false);
    if (typed === undefined || QUIT.test(typed)) return undefined;
    const answer = typed.trim().toLowerCase();
    if (['', 'y', 'yes'].includes(answer)) return true;
    if (['n', 'no'].includes(answer)) return false;
    shown = ['s', 'show'].includes(answer) ? phrase : dots;
  }
}
