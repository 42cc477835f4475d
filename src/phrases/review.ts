import type { Cause, Win } from '../analysis/explain.ts';
import type { Advantage, MissedWin, Mistake, PlayedMove, Review } from '../analysis/review.ts';
import { type Colour, opponent } from '../games/gomoku/board.ts';
import type { Texts } from '../locales/texts.ts';

type ReviewTexts = Pick<Texts, 'review' | 'gomoku'>;

export interface Finding {
  /** The move that it is about, or `null` where it says that nothing was found. */
  readonly number: number | null;
  readonly text: string;
  /** The moves that show what is meant, when they are played in place of that move. */
  readonly line: readonly string[];
  /** The stones that the words are about. */
  readonly stones?: readonly string[];
}

export function describeAdvantage({ blackChance, proven }: Advantage, texts: ReviewTexts): string {
  const { colours } = texts.gomoku;
  if (proven)
    return proven === 'draw' ? texts.review.drawn : texts.review.provenWin(colours[proven]);
  const leader = blackChance < 0.5 ? colours.white : colours.black;
  return texts.review.estimate(leader, percent(Math.max(blackChance, 1 - blackChance)));
}

/** Lists the losing move, any earlier mistake, and then the missed wins. */
export function describeFindings(review: Review, texts: ReviewTexts): Finding[] {
  const { earlierMistake, missedWins } = review;
  return [
    mainFinding(review, texts),
    ...(earlierMistake ? [mistakeFinding(earlierMistake, texts.review.earlier, texts)] : []),
    ...missedWins.map((win) => ({
      number: win.number,
      text: missedWords(win, texts),
      line: win.line,
    })),
    ...(missedWins.length > 0 ? [] : [{ number: null, text: texts.review.noMissedWin, line: [] }]),
  ];
}

function mainFinding({ losingMove, unpunishedMistake }: Review, texts: ReviewTexts): Finding {
  const { provenLoss, likelyLoss, provenRisk, likelyRisk, noLosingMove } = texts.review;
  if (losingMove)
    return mistakeFinding(losingMove, losingMove.isProven ? provenLoss : likelyLoss, texts);
  if (!unpunishedMistake) return { number: null, text: noLosingMove, line: [] };
  const { isProven, colour } = unpunishedMistake;
  const other = texts.gomoku.colours[opponent(colour)];
  const risk = isProven ? provenRisk : likelyRisk;
  return mistakeFinding(unpunishedMistake, (move) => risk(move, other), texts);
}

function mistakeFinding(
  mistake: Mistake,
  verdict: (move: string) => string,
  texts: ReviewTexts,
): Finding {
  const { number, colour, cause, win, refutation, better, betterChance } = mistake;
  const explanation = [
    cause && describeCause(cause, texts),
    win && describeWin(opponent(colour), win, texts),
  ].filter((clause) => clause !== undefined);
  const sentences = [
    verdict(nameOf(mistake, texts)),
    ...(explanation.length > 0 ? [texts.review.sentence(explanation)] : []),
    betterChance === 1
      ? texts.review.betterWins(better)
      : texts.review.better(better, percent(betterChance)),
  ];
  const text = sentences.join(texts.review.space);
  return { number, text, line: [mistake.move, ...refutation], stones: cause?.stones };
}

function describeCause(cause: Cause, { review }: ReviewTexts): string {
  if (cause.kind === 'foul') return review.foul(review.fouls[cause.foul]);
  return 'point' in cause
    ? review.allowed(review.forks[cause.kind], cause.point)
    : review.causes[cause.kind];
}

/** Gives a clause such as "White wins by fours in 5". */
export function describeWin(
  colour: Colour,
  { by, length, trap }: Win,
  { review, gomoku }: ReviewTexts,
): string {
  const winner = gomoku.colours[colour];
  if (length === 1) return review.makesFive(winner);
  const words = review.wins(winner, review.ways[by], length);
  return trap ? review.trap(words, trap) : words;
}

function missedWords(win: MissedWin, texts: ReviewTexts): string {
  return [
    texts.review.missed(
      nameOf(win, texts),
      texts.review.ways[win.win?.by ?? 'force'],
      win.length,
      win.line[0] ?? '',
    ),
    win.isProven ? texts.review.playedLoses : texts.review.playedUnproven,
  ].join(texts.review.space);
}

function nameOf({ number, colour, move }: PlayedMove, texts: ReviewTexts): string {
  return texts.review.move(number, texts.gomoku.colours[colour], move);
}

export function percent(share: number): number {
  return Math.round(100 * share);
}
