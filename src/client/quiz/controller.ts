import { unique } from '../../core/list.ts';
import type { OwnFace } from '../../decks/deck-part.ts';
import { clip } from '../../formats/decks/limits.ts';
import { MAX_REPLY_LENGTH, type Mark, type QuizView, type Reply } from '../../practice/quiz.ts';
import type { Word } from '../../practice/words.ts';
import type { Voice } from '../decks/kept/voices.ts';
import type { MemoryController } from '../memory/controller.ts';
import type { App } from '../shell/app.ts';
import { button } from '../shell/button.ts';
import type { Button } from '../shell/page.ts';
import { closingGame, gameWords } from './closing-game.ts';
import {
  type Column,
  type QuizIntent,
  type QuizScreen,
  questionOf,
  resultOf,
  type Scene,
} from './screen.ts';

/** An Enter that comes sooner after a miss was meant for the answer, and must not hide the right one. */
const DOUBLE_ENTER_MS = 500;

const SLOW_REPLY_MS = 1000;

interface QuizContext {
  readonly app: App;
  readonly voice: Voice;
  /** The words whose pictures and sounds can be loaded ahead. */
  readonly known: readonly Word[];
  /** Gives more words for the closing game than the quiz's own. */
  wordsForGame?(): readonly Word[];
  /** It settles once `update` has been given the outcome, or the reply has been refused. */
  reply(reply: Reply): Promise<unknown>;
  redraw(): void;
}

/** Asks a quiz's questions on this screen, whether this device or a server judges the answers. */
export class QuizController {
  private last: Mark | null = null;
  private reviewedSince: number | null = null;
  private picked: Scene['picked'] = null;
  private typed = '';
  private isRevealed = false;
  /** When the reply that has yet to be judged was sent. */
  private repliedAt: number | null = null;
  private game: MemoryController | null = null;

  constructor(
    private view: QuizView,
    private readonly context: QuizContext,
  ) {
    this.sayQuestion();
  }

  update(view: QuizView): void {
    const isNew = view.step !== this.view.step;
    const { last } = view;
    this.view = view;
    if (!isNew || !last) return;
    const isRight = last.verdict === 'right';
    this.last = last;
    this.picked = null;
    this.isRevealed = false;
    this.repliedAt = null;
    this.context.app.cue(!isRight ? 'miss' : view.result ? 'end' : 'match');
    if (!isRight && last.kind === 'match') return;
    if (isRight) this.typed = '';
    else this.reviewedSince = this.context.app.host.clock.now();
    if (isRight && view.question?.isHeard) this.sayQuestion();
    else this.say(last.word.answer);
  }

  /** `onward` gives the buttons that lead on from the result. */
  content<Intent>(onward: () => Button<Intent>[]): {
    announcement: string;
    quiz: QuizScreen<Intent>;
  } {
    const { view, context } = this;
    const { texts } = context.app;
    const files = context.known
      .flatMap(({ prompt, answer }) => [prompt, answer])
      .flatMap(({ picture, sound }) => [picture ?? [], sound ?? []].flat());
    const none = {
      art: { pictures: null, files: unique(files) },
      question: null,
      result: null,
      game: null,
    };
    if (this.game) {
      const { announcement, game } = this.game.content([{ name: texts.shell.you, isYou: true }]);
      // The game's result has room for two buttons, and the last one leads out.
      const [again = null, decline = null] = game.result ? onward().slice(-2) : [];
      const result = game.result && {
        ...game.result,
        again: again && { ...again, look: 'primary' as const },
        decline,
      };
      return { announcement, quiz: { ...none, art: game.art, game: { ...game, result } } };
    }
    const question = questionOf(this.scene(), texts.practice);
    if (question || !view.result) {
      const { text, answer } = question?.feedback ?? {};
      const announcement = [text, answer?.name, !answer && question?.prompt?.name]
        .filter(Boolean)
        .join(' ');
      return { announcement, quiz: { ...none, question } };
    }
    const play = button(texts.practice.playGame, { type: 'playGame' }, { look: 'primary' });
    const result = resultOf(
      view.result,
      [...(this.gameWords().length > 0 ? [play] : []), ...onward()],
      texts,
    );
    return { announcement: `${result.title} ${result.score}`, quiz: { ...none, result } };
  }

  send(intent: QuizIntent): void {
    const { app, voice, redraw } = this.context;
    const isReviewing = this.reviewedSince !== null;
    if (intent.type === 'tapCard' || intent.type === 'turnBack') this.game?.send(intent);
    else if (intent.type === 'playGame')
      this.game ??= closingGame(this.gameWords(), { app, redraw, say: (face) => voice.say(face) });
    else if (intent.type === 'answer') this.typed = clip(intent.value, MAX_REPLY_LENGTH);
    else if (intent.type === 'reveal') this.isRevealed = true;
    else if (intent.type === 'hear')
      voice.say(
        (isReviewing ? this.last?.word.answer : this.view.question?.prompts[0]?.face) ?? {},
      );
    else if (isReviewing) this.endReview(intent);
    else if (intent.type === 'pick') this.pick(intent.column, intent.place);
    else if (intent.type === 'giveUp') this.reply(0, '');
    else if (intent.type === 'submit' && this.typed.trim()) this.reply(0, this.typed);
  }

  dispose(): void {
    this.game?.dispose();
  }

  private scene(): Scene {
    const { view, last, picked, typed, isRevealed } = this;
    const { app, voice } = this.context;
    return {
      ...{ view, last, picked, typed, isRevealed },
      isReviewing: this.reviewedSince !== null,
      isWaiting: app.host.clock.now() - (this.repliedAt ?? Infinity) >= SLOW_REPLY_MS,
      canSay: (face) => voice.canSay(face),
      nameOfLanguage: (tag) => voice.nameOfLanguage?.(tag, app) ?? '',
    };
  }

  /** The missed words come first, so that a long practice's game has them all. */
  private gameWords(): Word[] {
    const marks = this.view.result?.marks ?? [];
    const ordered = [...marks.filter(({ verdict }) => verdict !== 'right'), ...marks];
    return gameWords([
      ...ordered.map(({ word }) => word),
      ...(this.context.wordsForGame?.() ?? []),
    ]);
  }

  private endReview({ type }: QuizIntent): void {
    const shownMs = this.context.app.host.clock.now() - (this.reviewedSince ?? 0);
    if (type !== 'next' && !(type === 'submit' && shownMs >= DOUBLE_ENTER_MS)) return;
    this.reviewedSince = null;
    this.last = null;
    this.typed = '';
    this.sayQuestion();
  }

  /** On a board, either side may be picked first. */
  private pick(column: Column, place: number): void {
    const { picked } = this;
    const { question } = this.view;
    const tile = question?.[column][place];
    if (!tile || tile.isMatched) return;
    if (question.kind !== 'match') {
      this.reply(0, `${place}`);
    } else if (picked && picked.column !== column) {
      const [prompt, option] = column === 'options' ? [picked.place, place] : [place, picked.place];
      this.reply(prompt, `${option}`);
    } else {
      this.picked = { column, place };
      if (tile.face.sound || column === 'options') this.say(tile.face);
    }
  }

  private reply(place: number, given: string): void {
    if (this.repliedAt !== null || !this.view.question) return;
    const { app, reply, redraw } = this.context;
    const { step } = this.view;
    const cancel = app.host.clock.after(SLOW_REPLY_MS + 1, redraw);
    this.repliedAt = app.host.clock.now();
    void reply({ place, given }).then(() => {
      cancel();
      if (step !== this.view.step) return;
      this.repliedAt = null;
      redraw();
    });
  }

  private sayQuestion(): void {
    const { kind, isHeard, prompts = [] } = this.view.question ?? {};
    const face = prompts[0]?.face;
    if (face && kind !== 'match' && (isHeard || !face.text)) this.say(face);
  }

  private say(face: OwnFace): void {
    const { app, voice } = this.context;
    if (app.settings.cues && voice.canSay(face)) voice.say(face);
  }
}
