import type { Comparison } from '../../core/arena/score.ts';
import { count, grouped } from '../../core/wording.ts';

const SIGNIFICANT = 0.05;

/** Which of two bots is better, and then how sure that is. */
export function verdict(first: string, other: string, comparison: Comparison): [string, string] {
  const { onlyFirstWon, onlyThisWon, pValue } = comparison;
  if (onlyFirstWon + onlyThisWon === 0) {
    return [`${first} and ${other} are level.`, 'They won and lost the very same games.'];
  }
  const [ahead, behind] = onlyThisWon > onlyFirstWon ? [other, first] : [first, other];
  const [more, fewer] = [Math.max(onlyFirstWon, onlyThisWon), Math.min(onlyFirstWon, onlyThisWon)];
  const split = `${ahead} won ${count(more, 'game')} that ${behind} lost, and ${behind} won ${grouped(fewer)} that ${ahead} lost`;
  if (more === fewer) return [`${first} and ${other} are level.`, `${split}.`];
  const odds = `luck gives such a gap ${howOften(pValue)}`;
  return [
    pValue < SIGNIFICANT
      ? `${ahead} is better than ${behind}: ${odds}.`
      : `${ahead} leads ${behind}, but it could be chance: ${odds}.`,
    `${split}.`,
  ];
}

function howOften(chance: number): string {
  if (chance < 0.001) return 'under 0.1% of the time';
  return `${(chance * 100).toFixed(chance < 0.1 ? 1 : 0)}% of the time`;
}
