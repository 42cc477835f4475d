import type { OpeningView } from '../../games/gomoku/opening.ts';
import type { OpeningName } from '../../games/gomoku/opening-rules.ts';
import { commandFor, type Frame, isOwnTurn, type Table } from '../../match/table.ts';
import type { Circumstances } from '../../phrases/gomoku.ts';
import { judgePoint, type PointVerdict, StoneInput } from '../board/stone-input.ts';
import type { App } from '../shell/app.ts';
import { isQuestion } from './opening-words.ts';
import { type GomokuContent, type GomokuIntent, gomokuContent } from './screen.ts';

/** Plays Gomoku for the people at this screen, at a table on this device or on a server. */
export class GomokuController {
  readonly input: StoneInput;
  /** A move stays a ghost until the table has taken it, which for a server means stored it. */
  private isSending = false;
  private stones: number;

  constructor(
    private readonly table: Table<OpeningView>,
    private readonly opening: OpeningName | undefined,
    private readonly context: { readonly app: App; redraw(): void },
  ) {
    this.input = new StoneInput(context.app);
    this.stones = table.frame.view.moves.length;
    table.subscribe((frame) => this.follow(frame));
  }

  /** `names` are by seat. Without them, a seat that nobody here has is the computer's. */
  content(names?: readonly string[], abandoned?: Circumstances['abandoned']): GomokuContent {
    const { table, opening, input, isSending } = this;
    return gomokuContent({ table, opening, names, abandoned, input, isSending }, this.context.app);
  }

  send(intent: GomokuIntent): void {
    const { table } = this;
    if (intent.type === 'useOption') {
      void table.send(table.frame.revision, commandFor(intent.option, table));
    } else if (isOwnTurn(table) && !this.isSending) {
      if (intent.type === 'move') this.move(intent.move);
      else if (intent.type === 'tapPoint') {
        const verdict = judge(table.frame.view, intent.point);
        if (this.input.tap(intent, verdict)) this.move(intent.point);
      }
    }
  }

  private move(move: string): void {
    this.isSending = true;
    void this.table
      .send(this.table.frame.revision, { kind: 'move', move })
      .then((result) => result.ok || this.reset());
  }

  private follow({ status, view }: Frame<OpeningView>): void {
    const isUndone = view.moves.length < this.stones;
    this.stones = view.moves.length;
    if (!isUndone) this.context.app.cue(status.kind === 'over' ? 'end' : 'stone');
    this.reset();
  }

  private reset(): void {
    this.input.aimed = null;
    this.isSending = false;
    this.context.redraw();
  }
}

/** While an opening rule sets the task, that decides which points may be played. */
function judge(view: OpeningView, point: string): PointVerdict {
  const { task } = view;
  const verdict = judgePoint(view, point);
  if (!task || verdict === 'ignored') return verdict;
  if (isQuestion(task) || (task.kind === 'offer' && task.offers.includes(point))) return 'ignored';
  return task.moves.includes(point) ? 'legal' : 'refused';
}
