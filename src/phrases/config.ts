import type { ConfigProblem } from '../config/config.ts';
import type { Texts } from '../locales/texts.ts';

export function describeConfigProblem(problem: ConfigProblem, texts: Texts['config']): string {
  // TypeScript cannot see that each code's wording gets a problem of that code.
  const word = texts[problem.code] as (problem: ConfigProblem) => string;
  return word(problem);
}
