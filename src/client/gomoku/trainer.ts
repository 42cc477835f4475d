// What a game against the computer adds: a score for each level, and the coach. A game between two
// people never loads it.
import { at } from '../../core/list.ts';
import { opponent } from '../../games/gomoku/board.ts';
import type { OpeningView } from '../../games/gomoku/opening.ts';
import { blunderOf } from '../../puzzles/blunder.ts';
import { withLabels } from '../board/labels.ts';
import { judgePoint } from '../board/stone-input.ts';
import { withThreats } from '../board/threat-marks.ts';
import {
  hasResult,
  levelAfter,
  noteResult,
  noteStart,
  ownerOfGame,
  scoreAt,
} from '../learners/ladder.ts';
import { allLearners, currentLearner, type Learner, shownName } from '../learners/learner.ts';
import type { App } from '../shell/app.ts';
import type { Autosave } from '../shell/autosave.ts';
import { button } from '../shell/button.ts';
import type { Chosen } from './choices.ts';
import { urgentThreats, wantsCoach } from './coach.ts';
import type { LocalGomoku } from './local-game.ts';
import type { GomokuPageIntent, LocalBoard } from './page-screen.ts';
import type { Computer, SavedGomoku } from './saved.ts';

/** A move that the coach has held back. */
interface Doubt {
  readonly view: OpeningView;
  readonly move: string;
  readonly refutation: readonly string[];
}

export async function createTrainer(
  app: App,
  autosave: Autosave<SavedGomoku, LocalGomoku>,
  chosen: Chosen,
): Promise<Trainer> {
  await Promise.all([app.loadTexts('coach', 'progress'), app.collection.open()]);
  return new Trainer(app, autosave, chosen);
}

export class Trainer {
  private doubt: Doubt | undefined;

  constructor(
    private readonly app: App,
    private readonly autosave: Autosave<SavedGomoku, LocalGomoku>,
    private readonly chosen: Chosen,
  ) {
    autosave.subscribe(() => this.noteEnd());
    this.noteEnd();
  }

  adorn(board: LocalBoard): LocalBoard {
    const { computer } = this.autosave.game.saved();
    if (board.result && computer && !computer.isSetUp) return this.withScore(board, computer);
    const name = computer && board.isOpen && shownName(this.app, this.player);
    const named = name ? { ...board, turn: this.app.texts.coach.named(name, board.turn) } : board;
    return board.isOpen && this.isCoaching ? this.withAdvice(named) : named;
  }

  /** Gives whether it has dealt with the intent. */
  take(intent: GomokuPageIntent): boolean {
    const { controller, table } = this.autosave.game;
    const { input } = controller;
    const { view } = table.frame;
    this.doubt = undefined;
    if (intent.type === 'tapPoint' || intent.type === 'move') this.noteWhoStarts();
    if (intent.type === 'playLevel') this.playLevel(intent.level);
    if (intent.type === 'thinkAgain') input.aimed = null;
    if (intent.type !== 'tapPoint')
      return intent.type === 'playLevel' || intent.type === 'thinkAgain';

    const move = intent.point;
    const wouldPlace = input.isConfirmed(intent) && judgePoint(view, move) === 'legal';
    const refutation = wouldPlace && this.isCoaching && blunderOf(view, move)?.refutation;
    if (!refutation) return false;
    this.doubt = { view, move, refutation };
    input.tap(intent, 'refused');
    return true;
  }

  /** A game belongs to the learner who began it, whoever has been chosen since. */
  private get player(): Learner {
    const { app, autosave } = this;
    const { computer } = autosave.game.saved();
    const isBegun = computer && !computer.isSetUp && autosave.game.progress !== 'untouched';
    return isBegun ? ownerOfGame(app, computer.seed) : currentLearner(app);
  }

  private get isCoaching(): boolean {
    const { game } = this.autosave;
    const { status, view } = game.table.frame;
    const { computer } = game.saved();
    const isPersonsTurn = computer && status.kind === 'playing' && status.seat !== computer.seat;
    return Boolean(isPersonsTurn) && !view.task && wantsCoach(this.player);
  }

  private withAdvice(game: LocalBoard): LocalBoard {
    const { coach: texts, gomoku } = this.app.texts;
    const { view } = this.autosave.game.table.frame;
    const other = gomoku.colours[opponent(view.toMove)];
    const urgent = urgentThreats(view);
    const board = withThreats(game.board, urgent?.threats ?? [], urgent?.isOwn ? 'area' : 'foul');
    const { doubt } = this;
    if (doubt?.view === view) {
      const { move, refutation } = doubt;
      const answers = [
        button(texts.thinkAgain, { type: 'thinkAgain' }, { look: 'primary' }),
        button(texts.playAnyway, { type: 'move', move }),
      ];
      const statusLine = texts.refutation(other, at(refutation, 0), (refutation.length + 1) / 2);
      const marked = withLabels(board, new Map([[at(refutation, 0), '!']]));
      return {
        ...game,
        board: marked,
        turn: texts.loses(move),
        statusLine,
        statusButton: null,
        answers,
      };
    }
    const [threat] = urgent?.threats ?? [];
    if (!threat || this.autosave.game.controller.input.aimed) return { ...game, board };
    const advice = texts.threats[urgent?.isOwn ? 'own' : 'other'][threat.kind];
    return {
      ...game,
      board,
      statusLine: advice(other, threat.stones.join(' ')),
      statusButton: null,
    };
  }

  private withScore(game: LocalBoard, { level, seed }: Computer): LocalBoard {
    const { app } = this;
    const { coach: texts, gomoku, progress } = app.texts;
    const { result } = game;
    const learner = this.player;
    const score = scoreAt(learner, level);
    if (!result || !score || !hasResult(learner, seed)) return game;
    const name = shownName(app, learner);
    const detail = `${result.detail} ${texts.score(name, progress.score(score))}`;
    const due = levelAfter(learner, level);
    // The options belong to the device, so where it is shared, Another round names its level.
    const again = name
      ? button(gomoku.anotherRound, { type: 'playLevel', level }, { look: 'primary' })
      : result.again;
    if (due === level || !again) return { ...game, result: { ...result, detail, again } };
    const label = texts.tryLevel(at(gomoku.levels, due - 1));
    const offer = button(label, { type: 'playLevel', level: due }, { look: 'primary' });
    const { look: _, ...plain } = again;
    return {
      ...game,
      result: { ...result, detail, again: offer },
      tools: [...game.tools.filter(({ enabled }) => enabled), { ...plain, icon: 'restart' }],
      shortOffer: due > level ? texts.harder : texts.easier,
    };
  }

  private playLevel(level: number): void {
    const { autosave, chosen } = this;
    const choices = chosen.after(autosave.game.saved());
    autosave.start(chosen.choose({ ...choices, computer: { ...choices.computer, level } }));
  }

  private noteWhoStarts(): void {
    const { app, autosave } = this;
    const { computer } = autosave.game.saved();
    if (computer && autosave.game.progress === 'untouched' && allLearners(app).length > 1)
      noteStart(currentLearner(app), computer.seed, app.host.date());
  }

  /** A game counts once, as it first ended. */
  private noteEnd(): void {
    const { app } = this;
    const { game } = this.autosave;
    const { status } = game.table.frame;
    const { computer } = game.saved();
    if (status.kind !== 'over' || !computer || computer.isSetUp) return;
    const { seed, seat, level } = computer;
    const { player } = this;
    if (hasResult(player, seed)) return;
    const [winner] = status.winners;
    const outcome = winner === undefined ? 'drawn' : winner === seat ? 'lost' : 'won';
    noteResult(player, seed, { level, outcome, at: app.host.date() });
  }
}
