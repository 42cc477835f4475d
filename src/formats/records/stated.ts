import { plainText } from '../../core/typed-text.ts';
import type { Rule } from '../../games/gomoku/rules.ts';
import type { GameResult } from './record.ts';

type Spellings<Meaning> = readonly (readonly [RegExp, Meaning])[];

/** Names of rules, of Renju's opening rules and of Gomocup's leagues, and Gomocup's numbers. */
const RULE_SPELLINGS: Spellings<Rule | null> = [
  [/caro/, null],
  [/renju|\brif\b|soos|yamaguchi|tara(guchi|nnikov)|sakata|[连連]珠|有禁|山口|^4$/, 'renju'],
  [/standard|exact|标准|標準|^1$/, 'standard'],
  [/free|fastgame|[无無]禁|^(gomoku|五子棋|0)$/, 'freestyle'],
];

const RESULT_SPELLINGS: Spellings<GameResult> = [
  [/^(b|black)( ?\+| wins|$)|^[黑黒].{0,3}[胜勝]|^1-0$/, 'black'],
  [/^(w|white)( ?\+| wins|$)|^白.{0,3}[胜勝]|^0-1$/, 'white'],
  [/^(0|d|draw|jigo|和棋?|平局|1\/2-1\/2)$/, 'draw'],
];

export function parseRule(text = ''): Rule | null {
  return meaningOf(text, RULE_SPELLINGS);
}

export function parseResult(text = ''): GameResult | null {
  return meaningOf(text, RESULT_SPELLINGS);
}

function meaningOf<Meaning>(text: string, spellings: Spellings<Meaning>): Meaning | null {
  const plain = plainText(text);
  return spellings.find(([spelling]) => spelling.test(plain))?.[1] ?? null;
}
