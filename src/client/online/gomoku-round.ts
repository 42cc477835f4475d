import type { Seat } from '../../core/game.ts';
import { unwrap } from '../../core/result.ts';
import { PASS } from '../../games/gomoku/notation.ts';
import {
  type OpeningSetup,
  type OpeningState,
  type OpeningView,
  openedGomoku,
} from '../../games/gomoku/opening.ts';
import { RULES } from '../../games/gomoku/rules.ts';
import { type Command, Match, newRecord } from '../../match/match.ts';
import type { GomokuRoom } from '../../rooms/kinds/gomoku/kind.ts';
import type { Action } from '../board/board-screen.ts';
import { type Aim, meaningOfTap } from '../board/stone-input.ts';
import { keepFinished } from '../gomoku/finished.ts';
import { formatReviewLink } from '../gomoku/link.ts';
import { type GomokuScreen, gomokuScreen } from '../gomoku/screen.ts';
import { GOMOKU_TEXTS } from '../gomoku/texts.ts';
import { RemoteTable } from './remote-table.ts';
import type { OnlineContext } from './round.ts';
import { ONLINE_TEXTS } from './texts.ts';

export type OnlineGomokuAction = 'undo' | 'draw' | 'pass' | 'resign';

export interface OnlineGomokuScreen extends Omit<GomokuScreen, 'actions'> {
  readonly actions: readonly Action<OnlineGomokuAction>[];
  /** The query with which the study board reviews the game, once it is over. */
  readonly review: string;
}

type GomokuMatch = Match<OpeningSetup, OpeningState, OpeningView>;

function matchIn({ setup, board }: GomokuRoom): GomokuMatch {
  return unwrap(Match.open(openedGomoku, newRecord(setup, board ? board.split(' ') : [])));
}

/** One game of Gomoku in a room. It has no hints, and no way to the study board until it is over. */
export class OnlineGomoku {
  readonly table: RemoteTable<OpeningView>;
  private match: GomokuMatch;
  private aim: Aim | null = null;
  /** A move stays a ghost until the server has stored it. */
  private isSending = false;

  constructor(
    room: GomokuRoom,
    seats: readonly Seat[],
    private readonly context: OnlineContext,
  ) {
    const { revision } = room;
    this.match = matchIn(room);
    this.table = new RemoteTable(seats, { ...this.match.snapshot(), revision }, context.send);
    this.keepIfOver();
  }

  update(room: GomokuRoom): void {
    const { revision } = room;
    if (revision === this.table.frame.revision) return;
    this.match = matchIn(room);
    this.table.show({ ...this.match.snapshot(), revision });
    this.aim = null;
    this.context.app.cue(this.isOver ? 'end' : 'stone');
    this.keepIfOver();
  }

  /** Offers need someone to answer them, and only one at a time. */
  screen(names: readonly string[], mayOffer: boolean, mayResign: boolean): OnlineGomokuScreen {
    const { settings, language } = this.context.app;
    const { table, aim, match } = this;
    const { opening } = match.record.setup;
    const isWaiting = !table.isOwnTurn;
    const scene = { ...table.frame, aim, opening, names, isWaiting, person: table.seats[0] };
    const screen = gomokuScreen(scene, settings, language);
    return {
      ...screen,
      ...(this.isSending && { hint: ONLINE_TEXTS[language].sending, announcement: '' }),
      actions: this.actions(mayOffer, mayResign),
      review: this.isOver ? formatReviewLink(match.record) : '',
    };
  }

  tap(point: string, by: 'touch' | 'pointer'): void {
    if (!this.table.isOwnTurn || this.isSending) return;
    const meaning = meaningOfTap(this.table.frame.view, this.aim, point, by);
    if (!meaning) return;
    this.aim = { point, isHint: false };
    if (meaning === 'refusal') this.context.app.cue('refusal');
    if (meaning === 'move') this.answer(point);
    this.context.redraw();
  }

  /** Plays a point, or replies to an opening rule's question. */
  answer(move: string): void {
    if (this.isSending) return;
    this.isSending = true;
    void this.send({ kind: 'move', move }).then(() => {
      this.isSending = false;
      this.aim = null;
      this.context.redraw();
    });
  }

  pass(): void {
    this.answer(PASS);
  }

  undo(): void {
    void this.send({ kind: 'undo' });
  }

  draw(): void {
    for (const seat of this.table.seats) void this.send({ kind: 'draw', seat });
  }

  resign(): void {
    for (const seat of this.table.seats) {
      this.context.askFirst({ about: 'resign' }, () => this.send({ kind: 'resign', seat }));
    }
  }

  private get isOver(): boolean {
    return this.table.frame.status.kind === 'over';
  }

  private actions(mayOffer: boolean, mayResign: boolean): Action<OnlineGomokuAction>[] {
    const { language } = this.context.app;
    const labels = { ...GOMOKU_TEXTS[language], draw: ONLINE_TEXTS[language].offerDraw };
    const { seats, frame, isOwnTurn } = this.table;
    const [seat] = seats;
    if (seat === undefined || this.isOver) return [];
    const action = (name: OnlineGomokuAction, enabled: boolean): Action<OnlineGomokuAction> => ({
      name,
      label: labels[name],
      enabled,
    });
    const hasPasses = RULES[frame.view.rule].passAfter !== null;
    return [
      action('undo', mayOffer && this.match.run({ kind: 'undo', seat }).ok),
      action('draw', mayOffer),
      ...(hasPasses ? [action('pass', isOwnTurn && frame.view.canPass)] : []),
      action('resign', mayResign),
    ];
  }

  private keepIfOver(): void {
    if (this.isOver && this.table.seats.length > 0)
      keepFinished(this.match.record, this.context.app);
  }

  private send(command: Command): Promise<unknown> {
    return this.table.send(this.table.frame.revision, command);
  }
}
