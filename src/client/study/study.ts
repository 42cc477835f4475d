import { isSame } from '../../core/json.ts';
import { PackedGames } from '../../formats/records/packed/games.ts';
import { markChanged } from '../../formats/records/packed/node.ts';
import { joinPieces, NO_FILE } from '../../formats/records/packed/pieces.ts';
import {
  applyRule,
  type GameRecord,
  isEmptyRecord,
  newRecord,
} from '../../formats/records/record.ts';
import { type Label, pathTo, type RecordNode } from '../../formats/records/tree.ts';
import { type Position, play } from '../../games/gomoku/position.ts';
import { DEFAULT_SETUP, type Rule } from '../../games/gomoku/rules.ts';
import { Cursor } from './cursor.ts';
import { type Continuation, PositionNotes } from './position-notes.ts';
import type { ResultCache, Results } from './results.ts';
import { type ReviewedLine, readReview, storedReview } from './reviewed-line.ts';
import { type SavedStudy, type Source, studyOf } from './saved.ts';
import { summaryOf } from './summary.ts';

/** The games of one study, with a cursor in one of them. Every change goes through it, to be saved. */
export class Study {
  cursor: Cursor;
  /** Whether the user has changed it since it was opened. */
  isEdited = false;
  /** It outlasts the deletion of its line, which may be brought back. */
  private lastReview: ReviewedLine | null;
  /** What has been worked out for one position of the cursor. */
  private here:
    | { readonly position: Position; readonly notes: PositionNotes; results: Results }
    | undefined;

  private constructor(
    private fields: SavedStudy,
    private readonly file: Uint8Array,
    readonly games: PackedGames,
    private readonly cache: ResultCache,
  ) {
    this.cursor = new Cursor(this.record, fields.path, fields.aside);
    this.lastReview = readReview(this.record);
  }

  /** `file` is the stored files, joined. Gives `undefined` if the game is not there. */
  static open(saved: SavedStudy, file: Uint8Array, cache: ResultCache): Study | undefined {
    const games = new PackedGames(saved.pieces, file);
    return games.has(saved.game ?? 0) ? new Study(saved, file, games, cache) : undefined;
  }

  static empty(cache: ResultCache): Study {
    const saved = studyOf(newRecord(DEFAULT_SETUP));
    return new Study(saved, NO_FILE, new PackedGames(saved.pieces, NO_FILE), cache);
  }

  /** The place of the game on the board. */
  get place(): number {
    return this.fields.game ?? 0;
  }

  get source(): Source | undefined {
    return this.fields.source;
  }

  get fileName(): string | undefined {
    return this.fields.fileName;
  }

  /** Once the game is kept, this is no longer saved. */
  get origin(): SavedStudy['origin'] {
    return this.fields.origin;
  }

  get reviewed(): ReviewedLine | null {
    return this.record.review === undefined ? null : this.lastReview;
  }

  get isWorthKeeping(): boolean {
    return !this.fields.isBorrowed && (this.games.count > 1 || !isEmptyRecord(this.record));
  }

  get notes(): PositionNotes {
    return this.atCursor().notes;
  }

  get results(): Results {
    return this.atCursor().results;
  }

  /** What is proven for the player who makes a move, if its position has been analysed. */
  proofOf({ point, nodes }: Continuation): Results['proven'] {
    const after = point === null ? undefined : play(this.cursor.position, point);
    const proven = after?.ok ? this.cache.read(after.value, nodes).proven : undefined;
    return proven && (proven === 'win' ? 'loss' : 'win');
  }

  saved(): SavedStudy {
    const { pieces, files, game, rule, fileName, source, isBorrowed } = this.fields;
    const { path, aside } = this.cursor;
    const summary = summaryOf(this.record, this.games.count, this.reviewed !== null);
    return {
      pieces,
      files,
      game,
      path,
      aside: aside.length > 0 ? aside : undefined,
      isBorrowed,
      origin: isBorrowed ? this.fields.origin : undefined,
      rule,
      fileName,
      source,
      summary,
    };
  }

  /** All the games with their edits, as one file. */
  packed(): Uint8Array {
    return joinPieces(this.fields.pieces, this.file);
  }

  /** The change must leave the cursor on the node that it changed. It keeps a line that is shown. */
  edit(change: (cursor: Cursor) => void): void {
    this.cursor.keepShownLine(this.isPlayed);
    change(this.cursor);
    this.here = undefined;
    this.noteEdit([this.cursor.node]);
  }

  play(point: string): void {
    this.edit((cursor) => cursor.play(point, this.isPlayed));
  }

  /** Adds the shown line to the record, with these moves after the cursor. */
  keepLine(rest: readonly string[]): void {
    const { node } = this.cursor;
    this.cursor.goTo(this.cursor.nodesToShow(rest).pop());
    this.edit(() => {});
    this.cursor.goTo(node);
  }

  /** Changes the position's comment, by every path that has it. */
  comment(text: string): void {
    const holders = this.notes.writeComment(text);
    if (holders.includes(this.cursor.node)) this.cursor.keepShownLine(this.isPlayed);
    this.noteEdit(holders);
  }

  /** Puts a label on a point of the position in place of any other, or with `null` takes them off. */
  label(point: string, label: Omit<Label, 'point'> | null): void {
    this.noteEdit(this.notes.removeLabels(point));
    if (!label) return;
    this.edit(({ node }) => {
      node.labels = [...node.labels, { point, ...label }];
    });
  }

  /** Changes the players, the result and the like. */
  describe(change: (record: GameRecord) => void): void {
    change(this.record);
    this.noteEdit([this.record.root]);
  }

  keepReview(reviewed: ReviewedLine): void {
    this.lastReview = reviewed;
    this.noteEdit([]);
  }

  /** One recorded node of the position stores them. */
  keepResults(results: Results): void {
    const { position, shownLine } = this.cursor;
    const here = this.atCursor();
    const stored = this.cache.write(position, results);
    const nodes = here.notes.occurrences.slice(shownLine ? 1 : 0).map(({ node }) => node);
    here.results = this.cache.read(position, []);
    const holders = nodes.filter((node) => node.results);
    for (const node of holders.length > 0 ? holders : nodes.slice(0, 1)) {
      node.results = stored;
      markChanged(node);
    }
    this.repack();
  }

  chooseGame(game: number): void {
    this.reopen({ game });
  }

  chooseRule(rule: Rule): void {
    this.reopen({ rule }, this.cursor.path);
  }

  /** Brings the study up to date with its game, whose moves or result may have changed since. */
  follow(played: GameRecord, source: Source): void {
    const { record } = this;
    if (source.state === this.source?.state) return;
    record.result = played.result;
    Object.assign(record.info, { result: undefined }, played.info);
    record.review = undefined;
    this.lastReview = null;
    this.fields = { ...this.fields, source };
    this.cursor.takeMainLine(played);
    for (const node of pathTo(this.cursor.node)) markChanged(node);
    this.repack();
  }

  private get record(): GameRecord {
    return applyRule(this.games.game(this.place), this.fields.rule);
  }

  /** A move after the end of a game that was really played does not become part of it. */
  private get isPlayed(): boolean {
    return this.source !== undefined || this.record.result !== null;
  }

  private atCursor(): NonNullable<Study['here']> {
    const { position } = this.cursor;
    if (this.here?.position !== position) {
      const notes = new PositionNotes(this.cursor);
      const nodes = notes.occurrences.map(({ node }) => node);
      this.here = { position, notes, results: this.cache.read(position, nodes) };
    }
    return this.here;
  }

  private noteEdit(nodes: readonly RecordNode[]): void {
    for (const node of nodes) markChanged(node);
    this.isEdited = true;
    this.fields = { ...this.fields, isBorrowed: undefined };
    this.repack();
  }

  private reopen(change: Partial<SavedStudy>, path?: readonly number[]): void {
    this.fields = { ...this.fields, ...change };
    this.cursor = new Cursor(this.record, path);
    this.lastReview = readReview(this.record);
  }

  private repack(): void {
    const { record, lastReview } = this;
    const review = lastReview ? storedReview(record, lastReview) : record.review;
    if (!isSame(review, record.review)) markChanged(record.root);
    record.review = review;
    this.fields = { ...this.fields, pieces: this.games.pieces() };
  }
}
