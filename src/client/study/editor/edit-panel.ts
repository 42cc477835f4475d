import { range } from '../../../core/list.ts';
import { formatStones } from '../../../formats/problems/stones.ts';
import { handOverNotes } from '../../../formats/records/hand-over.ts';
import { markChanged } from '../../../formats/records/packed/node.ts';
import { positionAt } from '../../../formats/records/position-at.ts';
import { MARKS } from '../../../formats/records/tree.ts';
import { gomoku } from '../../../games/gomoku/game.ts';
import { formatColumn } from '../../../games/gomoku/notation.ts';
import { CLOCKWISE, MIRRORED } from '../../../games/gomoku/orientation.ts';
import { judgePoint, type TapPointIntent } from '../../board/stone-input.ts';
import { button, link } from '../../shell/button.ts';
import { type Control, choice, text } from '../../shell/form.ts';
import type { Button, NavigateIntent } from '../../shell/page.ts';
import type { SetupTool } from '../cursor.ts';
import type { EditorContext } from './context.ts';
import type { Rewriter } from './rewriter.ts';

const SHAPES = Object.values(MARKS);
/** Capitals are for the next moves. */
const LETTERS = range(26).map(formatColumn);
/** A point has room for no more. */
const MAX_LABEL_LENGTH = 4;

type Marker = 'label' | (typeof SHAPES)[number];
type Edit = 'correct' | 'makeMainLine' | 'removeBranch' | 'restoreBranch' | 'rotate' | 'flip';

export interface EditIntent {
  readonly type: 'edit';
  readonly edit: Edit;
}

/** The tools that make a tap set a stone up, mark a point or correct a move, and the other edits. */
export class EditPanel {
  private tool: SetupTool | Marker | null = null;
  private labelText = '';
  /** The position whose last move is being corrected, and why the last point would not do. */
  private correction: { readonly at: unknown; readonly refusal: string } | undefined;

  constructor(
    private readonly context: EditorContext,
    private readonly rewriter: Rewriter,
  ) {
    const { autosave } = context;
    let { id } = autosave;
    // The first tap on another study is a move.
    autosave.subscribe(() => {
      if (id !== autosave.id) this.putDown();
      id = autosave.id;
    });
  }

  /** A step to another position ends a correction. */
  private get isCorrecting(): boolean {
    return this.correction?.at === this.context.autosave.game.cursor.position;
  }

  statusLine(): string {
    const { cursor, input } = this.context.autosave.game;
    if (!this.isCorrecting || input.aimed) return '';
    const { correcting } = this.context.app.texts.studyEditor;
    return this.correction?.refusal || correcting(cursor.position.moves.length);
  }

  rows(): Control[][] {
    const { texts } = this.context.app;
    const words = texts.studyEditor;
    const { game } = this.context.autosave;
    const choose = (tool: EditPanel['tool']): void => {
      this.putDown();
      this.tool = tool;
    };
    const stones = choice<EditPanel['tool']>('chips', {
      label: words.tool,
      values: [null, 'black', 'white', 'empty'],
      value: this.tool,
      nameOf: (each) => words.tools[(each as SetupTool | null) ?? 'play'],
      choose,
    });
    const markers = choice<EditPanel['tool']>('chips', {
      label: words.marks,
      values: ['label', ...SHAPES],
      value: this.tool,
      nameOf: (each) => (each === 'label' ? words.label : `${each}`),
      choose,
    });
    const labelText = text(words.labelText, this.labelText, (typed) => {
      this.labelText = Array.from(typed).slice(0, MAX_LABEL_LENGTH).join('');
    });
    const toMove = choice('chips', {
      label: words.toMove,
      values: ['black', 'white'] as const,
      value: game.cursor.position.toMove,
      nameOf: (colour) => texts.gomoku.colours[colour],
      choose: (colour) => game.change((study) => study.edit((cursor) => cursor.giveTurnTo(colour))),
    });
    return [[stones], [markers], ...(this.tool === 'label' ? [[labelText]] : []), [toMove]];
  }

  /** Each button keeps its place, so that a second tap never lands on another. */
  buttons(): Button<EditIntent | NavigateIntent>[] {
    const { node, removed, shownLine, position } = this.context.autosave.game.cursor;
    const isRecorded = node.parent !== null && !shownLine;
    const edit = (name: Edit, enabled: boolean, details?: Pick<Button, 'pressed'>) =>
      button(
        this.context.app.texts.studyEditor[name],
        { type: 'edit', edit: name },
        { enabled, ...details },
      );
    return [
      edit('rotate', true),
      edit('flip', true),
      edit('correct', isRecorded && node.move !== null, { pressed: this.isCorrecting }),
      edit('makeMainLine', isRecorded),
      edit('removeBranch', isRecorded),
      edit('restoreBranch', removed.length > 0 && !shownLine),
      link(this.context.app.texts.studyEditor.addToSet, {
        page: 'sets',
        query: { add: formatStones(position) },
      }),
    ];
  }

  edit({ edit }: EditIntent): void {
    const { game } = this.context.autosave;
    if (edit === 'rotate' || edit === 'flip') {
      this.rewriter.turn(edit === 'rotate' ? CLOCKWISE : MIRRORED);
    } else if (edit === 'correct') {
      const wasCorrecting = this.isCorrecting;
      this.putDown();
      game.goTo(undefined);
      if (!wasCorrecting) this.correction = { at: game.cursor.position, refusal: '' };
    } else {
      game.change((study) =>
        study.edit((cursor) => {
          if (edit === 'removeBranch')
            handOverNotes(cursor.record, cursor.node).forEach(markChanged);
          cursor[edit]();
        }),
      );
    }
  }

  /** Gives whether a tool has taken the tap. */
  tap(intent: TapPointIntent): boolean {
    const { tool } = this;
    const { game } = this.context.autosave;
    if (game.preview || (!tool && !this.isCorrecting)) return false;
    if (!tool) this.correct(intent);
    else if (tool === 'black' || tool === 'white' || tool === 'empty')
      game.change((study) => study.edit((cursor) => cursor.setUp(intent.point, tool)));
    else this.mark(intent.point, tool);
    return true;
  }

  putDown(): void {
    this.tool = null;
    this.correction = undefined;
  }

  /** A second tap takes the mark off again. */
  private mark(point: string, marker: Marker): void {
    this.context.autosave.game.annotate((study) => {
      const { labels } = study.notes;
      const used = Array.from(labels.values());
      const typed = marker === 'label' ? this.labelText.trim() : marker;
      const text = typed || (LETTERS.find((letter) => !used.includes(letter)) ?? '?');
      const isThere = typed ? labels.get(point) === typed : labels.has(point);
      study.label(point, isThere ? null : { text, ...(marker !== 'label' && { isMark: true }) });
    });
  }

  private correct(intent: TapPointIntent): void {
    const { app, autosave } = this.context;
    const { game } = autosave;
    const { record, node, position } = game.cursor;
    const { point } = intent;
    // Paper may well record a foul, so only a taken point is refused.
    const before = {
      ...gomoku.view(positionAt(record, node.parent ?? node)),
      forbidden: [],
      ending: null,
    };
    const later = game.cursor.laterMoveOn(point);
    const refusal = later ? app.texts.studyEditor.playedLater(point, later) : '';
    this.correction = { at: position, refusal };
    if (later) game.input.aimed = null;
    else if (game.input.tap(intent, judgePoint(before, point)))
      game.change((study) => study.edit((cursor) => cursor.correctMove(point)));
  }
}
