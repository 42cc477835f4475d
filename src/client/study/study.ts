import { isSame } from '../../core/json.ts';
import { PackedGames } from '../../formats/records/packed/games.ts';
import { markChanged } from '../../formats/records/packed/node.ts';
import { joinPieces, NO_FILE } from '../../formats/records/packed/pieces.ts';
import { applyRule, type GameRecord, newRecord } from '../../formats/records/record.ts';
import { pathTo } from '../../formats/records/tree.ts';
import { DEFAULT_SETUP, type Rule } from '../../games/gomoku/rules.ts';
import { Cursor } from './cursor.ts';
import { type ReviewedLine, readReview, storedReview } from './reviewed-line.ts';
import { type SavedStudy, type Source, studyOf } from './saved.ts';
import { summaryOf } from './summary.ts';

/** The games of one study, with a cursor in one of them. Every change goes through it, to be saved. */
export class Study {
  cursor: Cursor;
  /** It outlasts the deletion of its line, which may be brought back. */
  private lastReview: ReviewedLine | null;

  private constructor(
    private fields: SavedStudy,
    private readonly file: Uint8Array,
    readonly games: PackedGames,
  ) {
    this.cursor = new Cursor(this.record, fields.path);
    this.lastReview = readReview(this.record);
  }

  /** `file` is the stored files, joined. Gives `undefined` if the game is not there. */
  static open(saved: SavedStudy, file: Uint8Array): Study | undefined {
    const games = new PackedGames(saved.pieces, file);
    return games.has(saved.game ?? 0) ? new Study(saved, file, games) : undefined;
  }

  static empty(): Study {
    const saved = studyOf(newRecord(DEFAULT_SETUP));
    return new Study(saved, NO_FILE, new PackedGames(saved.pieces, NO_FILE));
  }

  /** The place of the game on the board. */
  get place(): number {
    return this.fields.game ?? 0;
  }

  get source(): Source | undefined {
    return this.fields.source;
  }

  get reviewed(): ReviewedLine | null {
    return this.record.review === undefined ? null : this.lastReview;
  }

  get isEmpty(): boolean {
    const { children, setup, comment } = this.record.root;
    return this.games.count === 1 && children.length === 0 && !setup && !comment;
  }

  saved(): SavedStudy {
    const { pieces, files, game, rule, fileName, source } = this.fields;
    const summary = summaryOf(this.record, this.games.count, this.reviewed !== null);
    return { pieces, files, game, path: this.cursor.path, rule, fileName, source, summary };
  }

  /** All the games with their edits, as one file. */
  packed(): Uint8Array {
    return joinPieces(this.fields.pieces, this.file);
  }

  /** The change must leave the cursor on the node that it changed. It keeps a line that is shown. */
  edit(change: (cursor: Cursor) => void): void {
    this.cursor.keepShownLine();
    change(this.cursor);
    markChanged(this.cursor.node);
    this.repack();
  }

  /** A move after the end of a game that was really played does not become part of it. */
  play(point: string): void {
    const isPlayed = this.source !== undefined || this.record.result !== null;
    this.edit((cursor) => cursor.play(point, isPlayed));
  }

  keepReview(reviewed: ReviewedLine): void {
    this.lastReview = reviewed;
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
