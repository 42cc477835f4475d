import type { Advantage, MissedWin, Mistake, PlayedMove, Review } from '../../analysis/review.ts';
import type { Language, Localized } from '../../locales/languages.ts';
import { GOMOKU_TEXTS } from '../gomoku/texts.ts';

const en = {
  space: ' ',
  move: (number: number, colour: string, move: string) => `Move ${number}, ${colour} ${move},`,
  provenWin: (colour: string) => `${colour} wins by force (proven)`,
  drawn: 'Draw',
  estimate: (colour: string, percent: number) => `${colour} ${percent}% (estimate)`,
  provenLoss: (move: string) => `${move} lost the game: the loss after it is proven.`,
  likelyLoss: (move: string) => `${move} probably lost the game (estimate).`,
  earlier: (move: string) => `${move} had already given most of the chance away (estimate).`,
  refutation: (line: string) => `It is answered by ${line}.`,
  betterWins: (move: string) => `${move} would have won by force (proven).`,
  better: (move: string, percent: number) =>
    `${move} was better, with a chance of about ${percent}% (estimate).`,
  missed: (move: string, length: number, line: string) =>
    `${move} missed ${length === 1 ? 'a five' : `a forced win within ${length} moves`} (proven): ${line}.`,
  playedLoses: 'The move played loses by force (proven).',
  playedUnproven: 'No forced win was found after the move played.',
  noLosingMove: 'No one move was found to have lost the game.',
  noMissedWin: 'No missed forced win was found.',
};

const REVIEW_TEXTS: Localized<typeof en> = {
  en,
  zh: {
    space: '',
    move: (number, colour, move) => `第 ${number} 手${colour} ${move} `,
    provenWin: (colour) => `${colour}必胜（已证明）`,
    drawn: '和棋',
    estimate: (colour, percent) => `${colour}胜率 ${percent}%（估计）`,
    provenLoss: (move) => `${move}是败着：此后必败（已证明）。`,
    likelyLoss: (move) => `${move}很可能是败着（估计）。`,
    earlier: (move) => `${move}已使形势大坏（估计）。`,
    refutation: (line) => `对方的下法：${line}。`,
    betterWins: (move) => `改下 ${move} 则必胜（已证明）。`,
    better: (move, percent) => `改下 ${move} 更好，胜率约 ${percent}%（估计）。`,
    missed: (move, length, line) =>
      `${move}错过了${length === 1 ? '连五' : ` ${length} 手之内的必胜`}（已证明）：${line}。`,
    playedLoses: '实战着法必败（已证明）。',
    playedUnproven: '实战着法之后未找到必胜。',
    noLosingMove: '未找到导致输棋的某一手。',
    noMissedWin: '未发现错过的必胜。',
  },
};

export interface Finding {
  /** The move that it is about, or `null` where it says that nothing was found. */
  readonly number: number | null;
  readonly text: string;
  /** Played in place of that move, it shows the point. */
  readonly line: readonly string[];
}

export function describeAdvantage({ blackChance, proven }: Advantage, language: Language): string {
  const texts = REVIEW_TEXTS[language];
  const { colours } = GOMOKU_TEXTS[language];
  if (proven) return proven === 'draw' ? texts.drawn : texts.provenWin(colours[proven]);
  const leader = blackChance < 0.5 ? colours.white : colours.black;
  return texts.estimate(leader, percent(Math.max(blackChance, 1 - blackChance)));
}

/** The losing move, any earlier mistake, and then the missed wins. */
export function describeFindings(review: Review, language: Language): Finding[] {
  const { losingMove, earlierMistake, missedWins } = review;
  const texts = REVIEW_TEXTS[language];
  const verdict = losingMove?.isProven ? texts.provenLoss : texts.likelyLoss;
  return [
    losingMove
      ? mistakeFinding(losingMove, verdict, language)
      : { number: null, text: texts.noLosingMove, line: [] },
    ...(earlierMistake ? [mistakeFinding(earlierMistake, texts.earlier, language)] : []),
    ...missedWins.map((win) => ({
      number: win.number,
      text: missedWords(win, language),
      line: win.line,
    })),
    ...(missedWins.length > 0 ? [] : [{ number: null, text: texts.noMissedWin, line: [] }]),
  ];
}

function mistakeFinding(
  mistake: Mistake,
  verdict: (move: string) => string,
  language: Language,
): Finding {
  const texts = REVIEW_TEXTS[language];
  const { number, isProven, refutation, better, betterChance } = mistake;
  const sentences = [
    verdict(nameOf(mistake, language)),
    ...(isProven && refutation.length > 0 ? [texts.refutation(refutation.join(' '))] : []),
    betterChance === 1 ? texts.betterWins(better) : texts.better(better, percent(betterChance)),
  ];
  return { number, text: sentences.join(texts.space), line: [mistake.move, ...refutation] };
}

function missedWords(win: MissedWin, language: Language): string {
  const texts = REVIEW_TEXTS[language];
  return [
    texts.missed(nameOf(win, language), win.length, win.line.join(' ')),
    win.isProven ? texts.playedLoses : texts.playedUnproven,
  ].join(texts.space);
}

function nameOf({ number, colour, move }: PlayedMove, language: Language): string {
  return REVIEW_TEXTS[language].move(number, GOMOKU_TEXTS[language].colours[colour], move);
}

function percent(chance: number): number {
  return Math.round(100 * chance);
}
