import { InvalidArgumentError, Option } from 'commander';
import { wholeNumber } from '../../src/core/typed-text.ts';
import { RULE_NAMES } from '../../src/games/gomoku/rules.ts';

export function positive(typed: string): number {
  const number = wholeNumber(typed);
  if (number > 0) return number;
  throw new InvalidArgumentError('It must be a whole number above 0.');
}

export const ruleOption = new Option('--rule <rule>').choices(RULE_NAMES).default('freestyle');
