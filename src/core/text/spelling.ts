// Finds the word that was probably meant when one letter was typed wrongly. All words are in capitals, A to Z.

export interface Dictionary {
  /** Correct words that may be offered as a correction. The commonest come first. */
  suggested: string[];
  /** Correct words that are never offered, because they are rare or offensive. */
  accepted: string[];
  /** Rare names, among which there are misspellings. Each is correct unless it is a slip of a common word. */
  doubtful: string[];
  /** Words that are never offered, even if the user's own list has them. None is in `suggested`. */
  offensive: string[];
}

/** Returns the correction of a word, or undefined if the word is known or no known word is near it. */
export type SpellingChecker = (word: string) => string | undefined;

/** Nearly every string of one or two letters is an abbreviation, or is near to dozens of words. */
const SHORTEST_CHECKED = 3;
/** A doubtful word is corrected only if it has this many letters, and only to one of this many commonest words. */
const SHORTEST_DOUBTED = 5;
const COMMON_WORDS = 15_000;
/** The dictionary's order says nothing about the words past this rank, so they count as equally rare. */
const LAST_RANK = 30_000;
/** Added to every rank, because a puzzle uses words such as THE and YOU less often than speech does. */
const RANK_OFFSET = 300;

/**
 * How likely a typist is to make one particular slip of each kind. There is only one way to drop or double a letter,
 * or to swap it with the next, but there are 25 wrong letters to type in its place or beside it.
 */
const LIKELIHOOD = { swapped: 1, dropped: 1, doubled: 1, changed: 1 / 25, added: 1 / 50 };

type Slip = keyof typeof LIKELIHOOD;

/** Reads the text that scripts/build/data/spelling.js writes: a line for each part, with spaces between the words. */
export function parseDictionary(text: string): Dictionary {
  const [suggested = [], accepted = [], doubtful = [], offensive = []] = text
    .split('\n')
    .map((line) => line.split(' '));
  return { suggested, accepted, doubtful, offensive };
}

/** The user's own words are correct too, and are offered as the rarest words are. */
export function createSpellingChecker(dictionary: Dictionary, ownWords: string[] = []): SpellingChecker {
  const offensive = new Set(dictionary.offensive);
  const suggested = dictionary.suggested.concat(ownWords.filter((word) => !offensive.has(word)));
  const known = new Set(dictionary.suggested.concat(dictionary.accepted, ownWords));
  const doubted = new Set(dictionary.doubtful);
  const findCandidates = indexByEnds(suggested);
  const letterSets = Int32Array.from(suggested, toLetterSet);

  return (word) => {
    if (word.length < SHORTEST_CHECKED || known.has(word)) return undefined;
    // A puzzle has no apostrophes, so GULLIVERS is the right way to write "Gulliver's".
    if (/[^S]S$/.test(word) && known.has(word.slice(0, -1))) return undefined;
    const isDoubtful = doubted.has(word);
    if (isDoubtful && word.length < SHORTEST_DOUBTED) return undefined;

    const letters = toLetterSet(word);
    let best: string | undefined;
    let bestScore = 0;
    for (const ranks of findCandidates(word)) {
      for (const rank of ranks) {
        if (isDoubtful && rank >= COMMON_WORDS) break;
        // This quick test rules out most candidates, and makes the search about four times as fast.
        if (!differInTwoAtMost(letters, letterSets[rank] as number)) continue;
        const candidate = suggested[rank] as string;
        const slip = findSlip(candidate, word);
        // By Zipf's law, a word's frequency is about one over its rank.
        const score = slip ? LIKELIHOOD[slip] / (Math.min(rank, LAST_RANK) + RANK_OFFSET) : 0;
        if (score > bestScore) [best, bestScore] = [candidate, score];
      }
    }
    return best;
  };
}

/**
 * One slip cannot touch both the start and the end of a word, if a letter lies between the two. So only the words that
 * share the typed word's start or end need comparing with it. The result gives their ranks, in ascending lists.
 */
function indexByEnds(words: string[]): (typed: string) => number[][] {
  const makeKeys = (word: string, length: number): string[] => {
    const half = (length - 1) >> 1;
    return [`${word.slice(0, half)}-${length}`, `${length}-${word.slice(word.length - half)}`];
  };
  const index = new Map<string, number[]>();
  words.forEach((word, rank) => {
    if (word.length < SHORTEST_CHECKED) return;
    for (const key of makeKeys(word, word.length)) {
      const ranks = index.get(key);
      if (ranks) ranks.push(rank);
      else index.set(key, [rank]);
    }
  });
  return (typed) => {
    const lengths = [typed.length - 1, typed.length, typed.length + 1];
    return lengths.flatMap((length) => makeKeys(typed, length)).map((key) => index.get(key) ?? []);
  };
}

/** Returns the one slip that turns the intended word into the typed one, if one is enough. The two words must differ. */
function findSlip(intended: string, typed: string): Slip | undefined {
  const shorter = Math.min(intended.length, typed.length);
  let start = 0;
  while (start < shorter && intended[start] === typed[start]) start++;
  let end = 0;
  while (start + end < shorter && intended[intended.length - 1 - end] === typed[typed.length - 1 - end]) end++;

  // Between the common start and the common end, some letters were lost and some were gained.
  const lost = intended.length - start - end;
  const gained = typed.length - start - end;
  if (lost === 1 && gained === 0) return 'dropped';
  if (lost === 1 && gained === 1) return 'changed';
  if (lost === 0 && gained === 1) return typed[start] === typed[start - 1] ? 'doubled' : 'added';
  const isSwap =
    lost === 2 && gained === 2 && intended[start] === typed[start + 1] && intended[start + 1] === typed[start];
  return isSwap ? 'swapped' : undefined;
}

/** Returns the letters that occur in a word, as one bit each. */
function toLetterSet(word: string): number {
  let bits = 0;
  for (let at = 0; at < word.length; at++) bits |= 1 << (word.charCodeAt(at) & 31);
  return bits;
}

/** One slip takes at most one letter out of a word's set, and puts at most one in. */
function differInTwoAtMost(letters: number, others: number): boolean {
  const hasOneBitAtMost = (bits: number): boolean => (bits & (bits - 1)) === 0;
  return hasOneBitAtMost(letters & ~others) && hasOneBitAtMost(others & ~letters);
}
