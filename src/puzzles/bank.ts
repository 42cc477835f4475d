// Our own puzzles. The list of them is small, and each is loaded with a sixteenth of the others.
import { isOneOf } from '../core/list.ts';
import { RULE_NAMES, type Rule } from '../games/gomoku/rules.ts';
import LIST from './bank/list.ts';
import { BANK_KINDS, type BankKind } from './puzzle.ts';

export const BANK_RULES: readonly Rule[] = ['freestyle', 'renju'];

/** What is known of a puzzle before it is loaded. */
export interface Listing {
  readonly id: string;
  readonly kind: BankKind;
  readonly rule: Rule;
  /** It is estimated from the solution. */
  readonly rating: number;
}

export const LISTINGS: readonly Listing[] = LIST.split('\n').flatMap((line) => {
  const [kind, initial, rating, ids = ''] = line.split(' ');
  const rule = RULE_NAMES.find((name) => name[0] === initial);
  if (!rule || !isOneOf(BANK_KINDS, kind)) return [];
  return (ids.match(/.{6}/g) ?? []).map((id) => ({ id, kind, rule, rating: Number(rating) }));
});

const BY_ID = new Map(LISTINGS.map((listing) => [listing.id, listing]));

export function listingOf(id: string): Listing | undefined {
  return BY_ID.get(id);
}
