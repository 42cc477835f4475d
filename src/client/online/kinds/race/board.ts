import { at } from '../../../../core/list.ts';
import type { RaceRoom } from '../../../../rooms/kinds/race/kind.ts';
import type { Member } from '../../../../rooms/member.ts';
import type { Action } from '../../../../rooms/protocol.ts';
import type { MemoryIntent } from '../../../memory/screen.ts';
import { CardReplica, describeCards } from '../../cards/card-replica.ts';
import type { CardDevice } from '../../cards/device.ts';
import type { NicknameModel } from '../../entry.ts';
import type {
  BoardContent,
  BoardContext,
  Confirmation,
  RoomBoard,
  RoomSummary,
} from '../../kind.ts';
import { keepResults, keptResults, resultsRoute } from './kept.ts';
import { isInResults, NameRequest, type NicknameIntent } from './name-request.ts';
import { RacerCards, type RacerScreen } from './racer-cards.ts';
import { type FileDevice, racerNames, saveResultFile } from './results.ts';
import { type RaceIntent, type StandingsScreen, standingsOf } from './standings.ts';

export type RaceDevice = CardDevice & FileDevice;

export type RaceScreen = (RacerScreen | StandingsScreen) & {
  readonly round: number;
  /** This goes above the rest, so that it stays in place when the race starts. */
  readonly nickname: NicknameModel | null;
};

/** The races in a room, for their teacher, a racer or a spectator. */
export class RaceBoard implements RoomBoard<RaceRoom> {
  private cards: RacerCards | null = null;
  private showsStandings = false;
  private isKept = false;
  /** This knows the faces that the summary reveals. */
  private readonly revealed: CardReplica;
  private readonly name: NameRequest;

  constructor(
    private room: RaceRoom,
    private readonly context: BoardContext,
    private readonly device: RaceDevice,
  ) {
    this.revealed = new CardReplica(room.cards, context);
    this.name = new NameRequest(context);
    this.update(room);
  }

  /** The invitation is on the teacher's own screen. */
  get waitsForPlayers(): boolean {
    return false;
  }

  get hasFixedName(): boolean {
    return isInResults(this.room);
  }

  get mayGiveUpSeat(): boolean {
    const { role, people, you, board } = this.room;
    if (role !== 'racer' || people[you ?? -1]?.wasRemoved || this.hasFixedName) return false;
    return !board?.snapshot.view.attempts;
  }

  update(room: RaceRoom): void {
    // A racer who is removed loses the cards too, and is dealt new ones on joining again.
    if (!room.board || room.round !== this.room.round) this.closeCards();
    this.room = room;
    this.name.update(room);
    if (room.summary) this.revealed.learn(room.summary.revealed);
    const { app } = this.context;
    this.isKept = keepResults(room, describeCards(room.cards, app.texts), app);
    if (!room.board) return;
    this.cards ??= new RacerCards(room, this.context, this.device);
    this.cards.table.update(room);
  }

  content(): BoardContent<RaceScreen> {
    const { room, cards, context } = this;
    const { texts } = context.app;
    const subtitle = describeCards(room.cards, texts);
    const common = { round: room.round, nickname: this.name.model() };
    const hasFinished = cards?.table.frame.status.kind === 'over';
    if (cards && !this.showsStandings && (room.phase === 'racing' || hasFinished)) {
      const { announcement, game } = cards.content(room);
      return { subtitle, announcement, game: { ...game, ...common } };
    }
    const kept = room.phase === 'over' ? keptResults(room.id, context.app) : [];
    const game = {
      ...standingsOf(room, kept, this.revealed.faces(), texts),
      ...common,
      invitation: room.phase === 'lobby' && room.role !== 'racer' ? context.invitation() : null,
    };
    return { subtitle, announcement: game.heading, game };
  }

  summary(): RoomSummary {
    const { room } = this;
    const { texts } = this.context.app;
    return {
      subtitle: describeCards(room.cards, texts),
      players: room.people.map(({ name }) => name).filter((name, member) => name && member > 0),
      result: this.isKept ? resultsRoute(room) : undefined,
    };
  }

  send(intent: RaceIntent | NicknameIntent | MemoryIntent): void {
    if (intent.type === 'proceed') this.proceed();
    else if (intent.type === 'rejoin') this.context.join();
    else if (intent.type === 'remove') this.remove(intent.member);
    else if (intent.type === 'showStandings') this.showsStandings = true;
    else if (intent.type === 'saveFile')
      saveResultFile(intent.file, this.room, this.revealed.faces(), this.context.app, this.device);
    else if (intent.type === 'answer' || intent.type === 'submit' || intent.type === 'saveNickname')
      this.name.send(intent);
    else this.cards?.controller.send(intent as MemoryIntent);
  }

  dispose(): void {
    this.name.dispose();
    this.closeCards();
    this.context.app.dismiss('fileFailed');
  }

  private closeCards(): void {
    if (!this.cards) return;
    this.cards.controller.dispose();
    this.cards = null;
    this.showsStandings = false;
    this.device.silence?.();
  }

  private proceed(): void {
    const { finish, restart } = this.context.app.texts.race.confirmations;
    const { phase, revision } = this.room;
    if (phase === 'lobby') void this.context.send(revision, { kind: 'start' });
    else if (phase === 'racing') this.confirm(finish, { kind: 'finish' });
    else this.confirm(restart, { kind: 'start' });
  }

  private remove(member: Member): void {
    const { texts } = this.context.app;
    const name = at(racerNames(this.room, texts), member);
    const words = texts.race.confirmations[this.room.phase === 'over' ? 'removeResult' : 'remove'];
    this.confirm(words(name), { kind: 'remove', member });
  }

  /** The question is dropped if the race moves on before it is answered. */
  private confirm(words: Pick<Confirmation, 'question' | 'yes'>, action: Action): void {
    const { phase, revision } = this.room;
    this.context.confirm({
      ...words,
      onYes: () => this.context.send(revision, action),
      stillApplies: () => this.room.phase === phase,
    });
  }
}
