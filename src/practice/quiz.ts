// A homework room replays its log through this file, so what a reply does must not change.
import { at, range } from '../core/list.ts';
import { type Random, seededRandom, shuffled } from '../core/random.ts';
import { err, ok, type Result } from '../core/result.ts';
import type { OwnFace } from '../decks/deck-part.ts';
import type { PracticeMode } from '../formats/decks/deck.ts';
import { judge, type Verdict } from './judge.ts';
import { clash, isTwin, type Word } from './words.ts';

/** A longer answer, such as a definition, is chosen and not typed. */
const LONGEST_TYPED = 40;
export const MAX_REPLY_LENGTH = 80;

const LARGEST_BOARD = 5;
const OPTIONS = { choose: 4, match: 3, type: 0 };
const POINTS: Readonly<Record<Verdict, number>> = { right: 2, accent: 1, article: 1, wrong: 0 };

export interface QuizSetup {
  readonly words: readonly Word[];
  /** More words to take wrong options from. */
  readonly spare?: readonly Word[];
  readonly mode: PracticeMode;
  readonly seed: number;
}

/** `place` is the prompt's. `given` is the place of an option or the typed text, and empty for none. */
export interface Reply {
  readonly place: number;
  readonly given: string;
}

export interface Mark {
  readonly word: Word;
  readonly kind: Question['kind'];
  readonly verdict: Verdict;
  /** What was typed, or the words of the option that was chosen. */
  readonly given: string;
}

interface Question {
  readonly kind: keyof typeof OPTIONS;
  /** A board has several words, and any other question one. */
  readonly words: readonly Word[];
  readonly options: readonly Word[];
  /** Whether the word is spoken, and not its meaning shown. */
  readonly isHeard: boolean;
}

interface Tile {
  readonly face: OwnFace;
  readonly isMatched: boolean;
}

/** All that a pupil may see. The answer to a typed question is not in it. */
export interface QuizView {
  readonly question:
    | (Pick<Question, 'kind' | 'isHeard'> & {
        readonly prompts: readonly Tile[];
        readonly options: readonly Tile[];
        /** The language to type in. */
        readonly language: string;
      })
    | null;
  /** Counts the replies. */
  readonly step: number;
  readonly last: Mark | null;
  /** How many questions, and words on boards, have been dealt with and how many there are. */
  readonly done: number;
  readonly total: number;
  /** It is `null` until the end. */
  readonly result: { readonly score: number; readonly marks: readonly Mark[] } | null;
}

interface QuizState {
  readonly questions: readonly Question[];
  /** The words of the first question's board that have been matched. */
  readonly matched: readonly Word[];
  readonly firsts: readonly Mark[];
  readonly last: Mark | null;
  readonly step: number;
  readonly done: number;
}

/** One go through some words. Only the first answer to each counts. It is immutable. */
export class Quiz {
  private constructor(private readonly state: QuizState) {}

  static start(setup: QuizSetup): Quiz {
    const questions = questionsOf(setup);
    return new Quiz({ questions, matched: [], firsts: [], last: null, step: 0, done: 0 });
  }

  get isOver(): boolean {
    return this.state.questions.length === 0;
  }

  get step(): number {
    return this.state.step;
  }

  /** The first answer to each word that has been asked. */
  get firsts(): readonly Mark[] {
    return this.state.firsts;
  }

  /** Out of 100, rounded down. A wrong article or accent earns half. */
  get score(): number {
    const points = this.firsts.reduce((sum, { verdict }) => sum + POINTS[verdict], 0);
    return Math.floor((100 * points) / (POINTS.right * Math.max(1, this.firsts.length)));
  }

  /** A word on a board stays until it is matched. Any other that is missed is asked once more. */
  reply({ place, given }: Reply): Result<Quiz, 'notAsked'> {
    const { questions, matched, firsts, step, done } = this.state;
    const [question, ...later] = questions;
    const word = question?.words[place];
    const mark = question && word && !matched.includes(word) && markOf(question, word, given);
    if (!mark) return err('notAsked');
    const isFirst = !firsts.some((first) => first.word === word);
    const isRight = mark.verdict === 'right';
    const noted = { last: mark, step: step + 1, firsts: isFirst ? [...firsts, mark] : firsts };
    if (question.kind === 'match' && !isRight) return ok(new Quiz({ ...this.state, ...noted }));
    const staysOn = matched.length + 1 < question.words.length;
    const again = isFirst && !isRight ? [withOptionsMoved(question)] : [];
    return ok(
      new Quiz({
        ...noted,
        questions: staysOn ? questions : [...later, ...again],
        matched: staysOn ? [...matched, word] : [],
        done: done + 1,
      }),
    );
  }

  /** Puts a corrected word in place of another. A typed answer is judged again, and never comes out worse. */
  corrected(before: Word, after: Word): Quiz {
    const { questions, matched, firsts, last } = this.state;
    const mended = (words: readonly Word[]): Word[] =>
      words.map((word) => (word === before ? after : word));
    const remarked = (mark: Mark): Mark => {
      if (mark.word !== before) return mark;
      const again = mark.kind === 'type' ? judge(mark.given, after) : mark.verdict;
      return {
        ...mark,
        word: after,
        verdict: POINTS[again] > POINTS[mark.verdict] ? again : mark.verdict,
      };
    };
    return new Quiz({
      ...this.state,
      questions: questions.map((each) => ({
        ...each,
        words: mended(each.words),
        options: mended(each.options),
      })),
      matched: mended(matched),
      firsts: firsts.map(remarked),
      last: last && remarked(last),
    });
  }

  view(): QuizView {
    const { questions, matched, firsts, last, step, done } = this.state;
    const [question] = questions;
    const left = questions.reduce((sum, { words }) => sum + words.length, 0) - matched.length;
    return {
      ...{ step, last, done, total: done + left },
      question: question ? questionView(question, matched) : null,
      result: question ? null : { score: this.score, marks: firsts },
    };
  }
}

function questionView(question: Question, matched: readonly Word[]): QuizView['question'] {
  const { kind, isHeard, words, options } = question;
  const tiles = (some: readonly Word[], side: 'prompt' | 'answer'): Tile[] =>
    some.map((word) => ({ face: word[side], isMatched: matched.includes(word) }));
  return {
    kind,
    isHeard,
    prompts: tiles(words, isHeard ? 'answer' : 'prompt'),
    options: tiles(options, isHeard ? 'prompt' : 'answer'),
    language: at(words, 0).answer.language ?? '',
  };
}

function markOf({ kind, options, isHeard }: Question, word: Word, given: string): Mark | null {
  if (kind === 'type') return { word, kind, verdict: judge(given, word), given: given.trim() };
  if (given === '') return { word, kind, verdict: 'wrong', given };
  const option = /^\d+$/.test(given) && options[Number(given)];
  if (!option) return null;
  const { text, name } = isHeard ? option.prompt : option.answer;
  return { word, kind, verdict: option === word ? 'right' : 'wrong', given: text ?? name ?? '' };
}

function questionsOf({ words, spare = [], mode, seed }: QuizSetup): Question[] {
  const random = seededRandom(seed);
  const ask = (kind: Question['kind'], asked: readonly Word[], isHeard: boolean): Question => {
    const options = kind === 'type' ? [] : optionsFor(asked, [...words, ...spare], kind, random);
    return { kind, words: asked, options, isHeard };
  };
  const order = shuffled(words, random);
  if (mode === 'match') return boardsOf(order).map((board) => ask('match', board, false));
  return order.map((word) => {
    const { text = '', sound } = word.answer;
    const isTyped = mode === 'type' && text !== '' && text.length <= LONGEST_TYPED;
    // A word that is its own prompt would give itself away, so it is dictated.
    const isHeard = (mode === 'listen' || isTwin(word)) && Boolean(text || sound);
    return ask(isTyped ? 'type' : 'choose', [word], isHeard);
  });
}

/** No wrong option could be taken for a right one. */
function optionsFor(
  asked: readonly Word[],
  pool: readonly Word[],
  kind: Question['kind'],
  random: Random,
): Word[] {
  const options = [...asked];
  for (const word of shuffled(pool, random)) {
    if (options.length >= OPTIONS[kind]) break;
    if (!options.some((option) => clash(option, word))) options.push(word);
  }
  return shuffled(options, random);
}

/** The boards are of about one size, and words that clash are on different ones. */
function boardsOf(words: readonly Word[]): Word[][] {
  const boards = range(Math.ceil(words.length / LARGEST_BOARD)).map((): Word[] => []);
  const size = Math.ceil(words.length / boards.length);
  for (const word of words) {
    const fits = (board: Word[]): boolean =>
      board.length < size && !board.some((other) => clash(word, other));
    const board = boards.find(fits);
    if (board) board.push(word);
    else boards.push([word]);
  }
  return boards.filter((board) => board.length > 0);
}

/** The second time, remembering the right option's place is of no help. */
function withOptionsMoved(question: Question): Question {
  const { options } = question;
  return { ...question, options: [...options.slice(1), ...options.slice(0, 1)] };
}
