import { BLANK, type Pattern } from './pattern.ts';

/** What guessing each letter would do to one word. */
export interface Evidence {
  /** The chance that the word lacks the letter. */
  absent: number[];
  /** How much is learned from where it first shows, or that it does not. */
  bits: number[];
}

/** Adds up the words that could fill a pattern. */
export class Candidates {
  total = 0;
  private readonly blanks: number[];
  /** For each blank and letter, the weight of the words in which the letter first shows there. */
  private readonly firsts: number[];

  constructor({ cells }: Pattern) {
    this.blanks = cells.map((_, at) => at).filter((at) => cells[at] === BLANK);
    this.firsts = Array(this.blanks.length * 26).fill(0);
  }

  add(letters: ArrayLike<number>, start: number, weight: number): void {
    const { blanks, firsts } = this;
    let seen = 0;
    for (let blank = 0; blank < blanks.length; blank++) {
      const letter = letters[start + (blanks[blank] as number)] as number;
      if (!((seen >> letter) & 1)) (firsts[blank * 26 + letter] as number) += weight;
      seen |= 1 << letter;
    }
    this.total += weight;
  }

  evidence(): Evidence {
    const evidence: Evidence = { absent: [], bits: [] };
    for (let letter = 0; letter < 26; letter++) {
      let [absent, bits] = [1, 0];
      for (let at = letter; at < this.firsts.length; at += 26) {
        const chance = (this.firsts[at] as number) / this.total;
        absent -= chance;
        bits += entropy(chance);
      }
      evidence.absent.push(Math.max(0, absent));
      evidence.bits.push(bits + entropy(absent));
    }
    return evidence;
  }
}

function entropy(chance: number): number {
  return chance > 0 ? -chance * Math.log2(chance) : 0;
}
