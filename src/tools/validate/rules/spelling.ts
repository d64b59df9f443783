import { LONGEST_PUZZLE } from '../../../core/rules.ts';
import { createSpellingChecker, parseDictionary, type SpellingChecker } from '../../../core/text/spelling.ts';
import { quote } from '../../../core/text/wording.ts';
import { readGzippedAsset } from '../../assets.ts';
import { bundledPuzzles } from '../../set/puzzle-file.ts';
import { BLANK } from '../remedies.ts';
import type { Rule, Warning } from './rule.ts';

/** This is a record in which at least one word has a likely correction. */
interface Misspelt {
  puzzle: string;
  /** This is the whole puzzle, with every such word corrected. */
  corrected: string;
  line: number;
  number: number;
}

/** Warns of a good record with a word that is unknown, but is one slip away from a known word. */
export const spelling: Rule = {
  code: 'spelling',
  option: 'spelling',
  create({ puzzles, knownWords = [] }, report) {
    if (!puzzles) return {};
    const findCorrection = loadChecker(knownWords);
    const linesOfCorrect = new Map<string, number>();
    const bundled = new Set(bundledPuzzles().split('"'));
    const found: Misspelt[] = [];
    return {
      record({ line, number, record: { puzzle } }) {
        const corrected = puzzle.replace(/[^ ]+/g, (word) => findCorrection(word) ?? word);
        // The bundled puzzles are known to be right, although some of their names are close to other words.
        if (corrected === puzzle || bundled.has(puzzle)) linesOfCorrect.set(puzzle, line);
        else found.push({ puzzle, corrected, line, number });
      },
      // The advice depends on whether any record already holds the corrected puzzle, so it waits for the last one.
      end() {
        for (const misspelt of found) {
          report(() => describe(misspelt, linesOfCorrect.get(misspelt.corrected), puzzles.path));
        }
      },
    };
  },
};

let standardChecker: SpellingChecker | undefined;

/** Loading takes a few tenths of a second, so all the files that have no words of their own share one checker. */
function loadChecker(ownWords: string[]): SpellingChecker {
  if (ownWords.length === 0 && standardChecker) return standardChecker;
  const checker = createSpellingChecker(parseDictionary(readGzippedAsset('spelling.txt.gz').toString()), ownWords);
  if (ownWords.length === 0) standardChecker = checker;
  return checker;
}

/** `twinLine` is the line of a record that already holds the corrected puzzle. */
function describe(misspelt: Misspelt, twinLine: number | undefined, file: string): Warning {
  const { puzzle, corrected, line, number } = misspelt;
  const correctedWords = corrected.split(' ');
  const slips = puzzle.split(' ').flatMap((word, index) => {
    const correction = correctedWords[index] as string;
    return word === correction ? [] : `${quote(word)} may be a misspelling of ${quote(correction)}`;
  });
  const cause = [...new Set(slips)].join(', and ');
  const place = { file, line, number };

  // `edit` refuses a puzzle that is too long or is already in the set, so those two cases need other advice.
  if (corrected.length > LONGEST_PUZZLE) {
    const message = `${cause}, but ${quote(corrected)} has more than ${LONGEST_PUZZLE} characters`;
    const remedy = { intro: 'if so, fill in a shorter puzzle and run', command: ['edit', number, '--text', BLANK] };
    return { ...place, message, remedy };
  }
  if (twinLine !== undefined) {
    const message = `${cause}, and ${quote(corrected)} is already on line ${twinLine}`;
    const remedy = { intro: 'if so, delete this record with', command: ['remove', puzzle] };
    return { ...place, message, remedy, suggestion: corrected };
  }
  const remedy = { intro: 'if so, correct it with', command: ['edit', number, '--text', corrected] };
  return { ...place, message: cause, remedy, suggestion: corrected };
}
