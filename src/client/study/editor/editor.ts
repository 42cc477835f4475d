import { writePos } from '../../../formats/records/pos-text.ts';
import { writePsq } from '../../../formats/records/psq.ts';
import { gomoku } from '../../../games/gomoku/game.ts';
import type { TextFile } from '../../../locales/texts.ts';
import { boardModel } from '../../board/board-model.ts';
import { withLabels } from '../../board/labels.ts';
import type { TapPointIntent } from '../../board/stone-input.ts';
import { button } from '../../shell/button.ts';
import type { ChosenFile } from '../../shell/chosen-file.ts';
import { answer, type Control, fieldsOf } from '../../shell/form.ts';
import type { AnswerIntent, Button, NavigateIntent } from '../../shell/page.ts';
import type { Field, LinkModel } from '../../shell/sheet.ts';
import { PANELS } from '../choices.ts';
import { queryOf } from '../link.ts';
import type { EditorContext } from './context.ts';
import { detailRows } from './details-panel.ts';
import { type EditIntent, EditPanel } from './edit-panel.ts';
import type { ExplorerDevice } from './explorer/device.ts';
import { type ExplorerIntent, ExplorerPanel } from './explorer/panel.ts';
import { type ExplorerModel, explorerModel } from './explorer/screen.ts';
import { fileControls } from './file-controls.ts';
import { FileExchange } from './file-exchange.ts';
import { openSheet, type SaveIntent, saveSheet } from './file-sheets.ts';
import type { StudyFiles } from './files.ts';
import { JobRunner } from './job-runner.ts';
import { type GoToNodeIntent, MoveTree, type TreeModel } from './move-tree.ts';
import { type GoToPathIntent, type NotesModel, notesModel } from './notes-screen.ts';
import { Rewriter } from './rewriter.ts';
import { type GoToFoundIntent, type SearchModel, SearchPanel } from './search-panel.ts';

const MAX_FILE_NAME_LENGTH = 80;

type Panel = (typeof PANELS)[number];

export type EditorIntent =
  | AnswerIntent
  | TapPointIntent
  | SaveIntent
  | EditIntent
  | ExplorerIntent
  | GoToNodeIntent
  | GoToPathIntent
  | GoToFoundIntent
  | { readonly type: 'showOpenSheet' | 'showSaveSheet' | 'undoMerge' }
  | { readonly type: 'openFile'; readonly file: ChosenFile }
  | { readonly type: 'mergeFiles'; readonly files: readonly ChosenFile[] }
  | { readonly type: 'openText' | 'comment'; readonly text: string }
  | { readonly type: 'togglePanel'; readonly panel: Panel };

export interface EditorModel {
  /** What a tool asks for. It takes the place of the status line. */
  readonly prompt: string;
  /** It leads from a game of the explorer to the position that it was found at. */
  readonly back: Button<EditorIntent> | null;
  readonly tree: TreeModel;
  readonly notes: NotesModel;
  /** Each opens a panel, or closes it again. */
  readonly tabs: readonly Button<EditorIntent>[];
  /** The open panel's fields, and then its buttons or what it has found. */
  readonly rows: readonly (readonly Field[])[];
  readonly edits: readonly Button<EditorIntent | NavigateIntent>[];
  readonly search: SearchModel | null;
  readonly explorer: ExplorerModel | null;
  /** It is there from a merge until the next edit. */
  readonly merged: { readonly text: string; readonly undo: Button<EditorIntent> | null } | null;
  /** It is there while a file is being opened or saved. */
  readonly busy: string | null;
  readonly fileButtons: readonly Button<EditorIntent>[];
  /** The choices that the opened file leaves to the user. */
  readonly fileFields: readonly Field[];
}

/** The editor comes with the device, so a front end that has no files bundles none of its code. */
export interface StudyDevice {
  readonly textFiles: readonly TextFile[];
  createEditor(context: EditorContext): StudyEditor;
}

export function editingDevice(files: StudyFiles, explorer: ExplorerDevice): StudyDevice {
  return {
    textFiles: ['studyEditor', 'records', 'gomokuOptions', 'explorer'],
    createEditor: (context) => new StudyEditor(context, files, explorer),
  };
}

/** All of the study board that needs files or a keyboard: the tree, the notes and the four panels. */
export class StudyEditor {
  private readonly jobs: JobRunner;
  private readonly exchange: FileExchange;
  private readonly rewriter: Rewriter;
  private readonly edits: EditPanel;
  private readonly search: SearchPanel;
  private readonly explorer: ExplorerPanel;
  /** The tree as it was last drawn, which the places in its intents count through. */
  private tree: MoveTree | undefined;

  constructor(
    private readonly context: EditorContext,
    files: StudyFiles,
    explorer: ExplorerDevice,
  ) {
    this.jobs = new JobRunner(context, files);
    this.exchange = new FileExchange(context, this.jobs);
    this.rewriter = new Rewriter(context, this.jobs);
    this.edits = new EditPanel(context, this.rewriter);
    this.search = new SearchPanel(context, this.jobs);
    this.explorer = new ExplorerPanel(context, explorer);
    context.autosave.subscribe(() => this.panel === 'search' && this.search.follow());
  }

  private get panel(): Panel | null {
    return this.context.choices.value.panel;
  }

  model(): EditorModel {
    const { panel } = this;
    const { texts } = this.context.app;
    const words = texts.studyEditor;
    const { study, state } = this.context.autosave.game;
    const { lastMerge } = this.rewriter;
    const undo = button(words.undo, { type: 'undoMerge' }, { look: 'link' });
    this.tree = new MoveTree(study.cursor);
    return {
      prompt: this.edits.statusLine(),
      back: study.origin
        ? button(texts.explorer.back, { type: 'explore', action: 'back' }, { look: 'link' })
        : null,
      tree: this.tree.model(texts),
      notes: notesModel(study, texts),
      tabs: PANELS.map((each) =>
        button(
          words.panels[each],
          { type: 'togglePanel', panel: each },
          { pressed: each === panel },
        ),
      ),
      rows: this.rows().map(fieldsOf),
      edits: panel === 'edit' ? this.edits.buttons() : [],
      search: panel === 'search' ? this.search.model() : null,
      explorer: panel === 'explorer' ? explorerModel(this.explorer, texts) : null,
      merged: lastMerge
        ? lastMerge.games > 0
          ? { text: words.merged(lastMerge.games), undo }
          : { text: words.nothingNew, undo: null }
        : null,
      busy: this.jobs.isBusy ? words.busy : null,
      fileButtons: [
        button(words.open, { type: 'showOpenSheet' }, { icon: 'file' }),
        button(
          words.save,
          { type: 'showSaveSheet' },
          { icon: 'share', enabled: state === 'ready' },
        ),
      ],
      fileFields: fieldsOf(this.fileControls()),
    };
  }

  /** Gives whether the intent was one for the editor. */
  act(intent: EditorIntent): boolean {
    const { game } = this.context.autosave;
    if (intent.type === 'tapPoint') return this.edits.tap(intent);
    if (intent.type === 'comment') game.annotate((study) => study.comment(intent.text));
    else if (intent.type === 'goToNode') game.goTo(this.tree?.nodes[intent.place]);
    else if (intent.type === 'goToPath')
      game.goTo(game.study.notes.occurrences[intent.place]?.node);
    else if (intent.type === 'goToFound') this.search.goTo(intent);
    else if (intent.type === 'togglePanel') this.togglePanel(intent.panel);
    else if (intent.type === 'edit') this.edits.edit(intent);
    else if (intent.type === 'explore') this.explorer.act(intent);
    else if (intent.type === 'answer')
      answer(
        [...this.rows().flat(), ...this.fileControls(), ...this.explorer.filters.controls()],
        intent,
      );
    else return this.actOnFiles(intent);
    return true;
  }

  enter(): void {
    this.explorer.setOpen(this.panel === 'explorer');
  }

  leave(): void {
    this.edits.putDown();
    this.exchange.leave();
    this.explorer.leave();
  }

  private actOnFiles(intent: EditorIntent): boolean {
    const { exchange, rewriter } = this;
    const { app, showSheet } = this.context;
    const texts = app.texts.studyEditor;
    let sheet = null;
    if (intent.type === 'showOpenSheet')
      sheet = openSheet(texts, (text, isMerge) =>
        isMerge ? rewriter.merge([['', text]]) : exchange.openText(text),
      );
    else if (intent.type === 'showSaveSheet') sheet = saveSheet(app.texts, () => this.link());
    else if (intent.type === 'openText') exchange.openText(intent.text);
    else if (intent.type === 'openFile') exchange.openFile(intent.file);
    else if (intent.type === 'mergeFiles') rewriter.mergeFiles(intent.files);
    else if (intent.type === 'undoMerge') rewriter.undoMerge();
    else if (intent.type === 'saveAs') this.save(intent);
    else return false;
    showSheet(sheet);
    return true;
  }

  /** A tool whose panel is closed must not stay in use. */
  private togglePanel(panel: Panel): void {
    this.context.choices.change({ panel: panel === this.panel ? null : panel });
    this.edits.putDown();
    this.enter();
    if (this.panel === 'search') this.search.search();
  }

  private rows(): Control[][] {
    if (this.panel === 'edit') return this.edits.rows();
    if (this.panel === 'details') return detailRows(this.context);
    return this.panel === 'search' ? [[this.search.control()]] : [];
  }

  private fileControls(): Control[] {
    const { app, autosave } = this.context;
    return fileControls(app, autosave.game, this.exchange, this.rewriter);
  }

  private link(): LinkModel | null {
    const { app, autosave, linkModel } = this.context;
    const { record, node } = autosave.game.cursor;
    const link = app.host.linkTo?.({ page: 'study', query: queryOf(record, node) });
    return link ? linkModel(link, app.texts.gomoku.link) : null;
  }

  private save({ format }: SaveIntent): void {
    const { app, autosave } = this.context;
    const { files } = this.jobs;
    const { study } = autosave.game;
    const { record, position } = study.cursor;
    const title =
      app.collection.get(autosave.id)?.name ||
      record.info.title ||
      study.fileName?.replace(/\.[^.]*$/, '') ||
      'game';
    const name = `${title.slice(0, MAX_FILE_NAME_LENGTH)}.${format}`;
    if (format === 'png') {
      const shown = { moveNumbers: true, coordinates: true };
      const board = boardModel(gomoku.view(position), { aimed: null }, shown, app.texts.gomoku);
      files.savePicture(name, withLabels(board, study.notes.labels));
    } else if (format === 'sgf') {
      this.exchange.saveSgf(name);
    } else {
      const { text, warnings } = (format === 'psq' ? writePsq : writePos)(record);
      files.saveText(name, text);
      this.jobs.warn(warnings);
    }
  }
}
