import { duplicate } from './duplicate.ts';
import { lastOutOfRange } from './last-out-of-range.ts';
import { nonStandardForm } from './non-standard-form.ts';
import type { Rule } from './rule.ts';
import { spelling } from './spelling.ts';

/** Every warning of `validate` comes from one of these rules. They run in this order. */
export const RULES: Rule[] = [duplicate, spelling, lastOutOfRange, nonStandardForm];
