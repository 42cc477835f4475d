import { ok } from '../../core/result.ts';
import { newRecord } from '../../formats/records/record.ts';
import { DEFAULT_SETUP } from '../../games/gomoku/rules.ts';
import type { EngineClient } from '../engine/engine-client.ts';
import type { App } from '../shell/app.ts';
import { Autosave } from '../shell/autosave.ts';
import { answer } from '../shell/form.ts';
import {
  type GameContent,
  GamePage,
  type GamePageIntent,
  type GamePageScreen,
  type GameSheets,
} from '../shell/game-page.ts';
import type { Page } from '../shell/page.ts';
import { isGamePage, type Route } from '../shell/route.ts';
import { lineCountControl } from './analysis-screen.ts';
import { earlierStudyOf, readBroughtGame } from './brought-game.ts';
import { StudyChoices } from './choices.ts';
import {
  type StudyAutosave,
  StudyController,
  type StudyIntent,
  type StudyServices,
} from './controller.ts';
import type { EditorIntent, EditorModel, StudyDevice, StudyEditor } from './editor/editor.ts';
import type { FileSheet } from './editor/file-sheets.ts';
import { StudyOptions } from './options.ts';
import { ResultCache } from './results.ts';
import { readStudy, type SavedStudy, studyOf } from './saved.ts';
import { type StudyBoard, studyContent } from './screen.ts';
import { StudyStore } from './study-store.ts';

type Board = StudyBoard & { readonly editor: EditorModel | null };

export type StudyPageIntent = GamePageIntent | StudyIntent | EditorIntent;
export type StudyPageScreen = GamePageScreen<Board, StudyPageIntent, FileSheet>;

/** Without a device, the page has no editor: records are played through, analysed and reviewed. */
export async function createStudyPage(
  app: App,
  engine: EngineClient,
  device?: StudyDevice,
): Promise<Page<StudyPageScreen, StudyPageIntent>> {
  await Promise.all([
    app.loadTexts('study', 'gomoku', 'review', 'analysis', ...(device?.textFiles ?? [])),
    app.collection.open(),
  ]);
  const store = new StudyStore(app.collection, device !== undefined);
  const services = {
    engine,
    store,
    choices: new StudyChoices(app),
    results: new ResultCache(),
    worksUnseen: device !== undefined,
  };
  const autosave: StudyAutosave = new Autosave<SavedStudy, StudyController>(app, {
    name: 'study',
    read: readStudy,
    filesOf: ({ files }) => files,
    fresh: () => studyOf(newRecord(DEFAULT_SETUP)),
    again: () => studyOf(newRecord(autosave.game.cursor.record)),
    fromLink(query) {
      const brought = readBroughtGame(query, app);
      if (!brought.ok) return brought;
      return ok(brought.value && studyOf(brought.value.record, brought.value.source));
    },
    open: (saved, context) => new StudyController(saved, context, services),
  });
  return new StudyPage(app, autosave, services, device);
}

class StudyPage extends GamePage<SavedStudy, StudyController, Board, StudyPageIntent, FileSheet> {
  private readonly editor: StudyEditor | undefined;

  constructor(
    app: App,
    autosave: StudyAutosave,
    private readonly services: StudyServices,
    device: StudyDevice | undefined,
  ) {
    super(app, autosave);
    this.editor = device?.createEditor({
      app,
      autosave,
      ...services,
      redraw: this.redraw,
      linkModel: (link, label) => this.linkModel(link, label),
      showSheet: (sheet) => {
        this.closeSheet();
        this.sheet = sheet;
        this.redraw();
      },
    });
  }

  protected gameContent(): GameContent<Board> {
    const content = studyContent(this.autosave.game, this.app);
    const editor = this.editor?.model() ?? null;
    const statusLine = editor?.prompt || content.game.statusLine;
    return { ...content, game: { ...content.game, statusLine, editor } };
  }

  protected play(intent: StudyPageIntent): void {
    const { game } = this.autosave;
    if (intent.type === 'answer') answer([lineCountControl(game, this.app.texts.analysis)], intent);
    if (!this.editor?.act(intent as EditorIntent)) game.send(intent as StudyIntent);
  }

  protected async loadSheets(): Promise<GameSheets> {
    const { app, autosave } = this;
    await app.loadTexts('gomokuOptions', 'studyHelp');
    const { topics, editorTopics } = app.texts.studyHelp;
    const help = this.editor ? [...topics, ...editorTopics] : topics;
    return { options: new StudyOptions(app, autosave), help };
  }

  /** A game that has a study already opens that study. */
  protected override onEnter(route: Route): void {
    const isNew = isGamePage(route) && route.revisits === undefined;
    const read = readBroughtGame((isNew && route.query) || {}, this.app);
    const brought = read.ok ? read.value : null;
    const item = brought?.source && earlierStudyOf(brought.source, this.app);
    super.onEnter(item ? { page: 'study', query: { item } } : route);
    if (brought) this.autosave.game.welcome(brought);
    this.editor?.enter();
  }

  protected override onLeave(): void {
    super.onLeave();
    this.services.choices.isAnalysing = false;
    this.autosave.game.analysis.cancel();
    this.editor?.leave();
    this.app.dismiss('noEngine');
  }
}
