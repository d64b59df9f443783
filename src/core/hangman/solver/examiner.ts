import { Candidates, type Evidence } from './evidence.ts';
import { addKnownWords, weighShelf } from './known-words.ts';
import type { Lexicon } from './lexicon.ts';
import type { Pattern } from './pattern.ts';
import type { Mix } from './roles.ts';
import { addInventedWords, learnSpelling, type Spelling } from './spelling.ts';

/** Words with nothing shown are the slowest to examine, and come again in game after game. */
const MOST_OPENINGS = 100;

/** What is kept for the words of one length in one mix. It saves time, and never changes a result. */
interface Notes {
  weights?: Float32Array;
  openings: Map<number, Evidence>;
}

/** Weighs the words that fit a pattern: those in the lexicon or, if there are none, ones that look like English. */
export function createExaminer(lexicon: Lexicon): (pattern: Pattern, mix: Mix) => Evidence {
  const notesByMix = new Map<Mix, Notes[]>();
  let spelling: Spelling | undefined;

  function examine(pattern: Pattern, mix: Mix, notes: Notes): Evidence {
    const candidates = new Candidates(pattern);
    const shelf = lexicon.get(pattern.cells.length);
    if (shelf) {
      notes.weights ??= weighShelf(shelf, mix);
      addKnownWords(candidates, pattern, shelf, notes.weights);
    }
    if (candidates.total === 0) {
      spelling ??= learnSpelling(lexicon);
      addInventedWords(candidates, pattern, spelling);
    }
    return candidates.evidence();
  }

  return (pattern, mix) => {
    const byLength = notesByMix.get(mix) ?? [];
    const notes = byLength[pattern.cells.length] ?? { openings: new Map() };
    byLength[pattern.cells.length] = notes;
    notesByMix.set(mix, byLength);
    if (pattern.shown !== 0) return examine(pattern, mix, notes);
    const evidence = notes.openings.get(pattern.tried) ?? examine(pattern, mix, notes);
    if (notes.openings.size < MOST_OPENINGS) notes.openings.set(pattern.tried, evidence);
    return evidence;
  };
}
