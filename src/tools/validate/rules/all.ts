import { duplicate } from './duplicate.ts';
import { duplicateClue } from './duplicate-clue.ts';
import { lastOutOfRange } from './last-out-of-range.ts';
import { nonStandardForm } from './non-standard-form.ts';
import type { Rule } from './rule.ts';
import { spelling } from './spelling.ts';

/** Every warning of `validate` comes from one of these rules. They run in this order. */
export const RULES: Rule[] = [duplicate, duplicateClue, spelling, lastOutOfRange, nonStandardForm];
