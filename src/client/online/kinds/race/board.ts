import { at } from '../../../../core/list.ts';
import type { Member } from '../../../../rooms/contest.ts';
import type { RaceRoom } from '../../../../rooms/kinds/race/kind.ts';
import type { Action } from '../../../../rooms/protocol.ts';
import type { MemoryIntent } from '../../../memory/screen.ts';
import { notice } from '../../../shell/notices.ts';
import type { AnswerIntent } from '../../../shell/page.ts';
import { Timers } from '../../../shell/timers.ts';
import { CardReplica, describeCards } from '../../cards/card-replica.ts';
import type { CardDevice } from '../../cards/device.ts';
import { NicknameField } from '../../entry.ts';
import type { BoardContent, BoardContext, Confirmation, RoomBoard } from '../../kind.ts';
import { RacerCards, type RacerScreen } from './racer-cards.ts';
import { type ResultFile, racerNames, resultFile } from './results.ts';
import { type RaceIntent, type StandingsScreen, standingsOf } from './standings.ts';

/** A pupil may never press Save, so a pause this long in the typing saves the nickname too. */
const PAUSE_MS = 1000;

export interface RaceDevice extends CardDevice {
  /** Hands a text file to the user. It throws if the file cannot be written. */
  saveFile(name: string, text: string): void;
}

export type RaceScreen = RacerScreen | StandingsScreen;

type NicknameIntent = AnswerIntent | { readonly type: 'submit' | 'saveNickname' };

/** One race, for its teacher, a racer or a spectator. */
export class RaceBoard implements RoomBoard<RaceRoom> {
  private cards: RacerCards | null = null;
  private showsStandings = false;
  /** This knows the faces that the summary reveals. */
  private readonly summary: CardReplica;
  private readonly nickname: NicknameField;
  private readonly timers: Timers<'pause'>;

  constructor(
    private room: RaceRoom,
    private readonly context: BoardContext,
    private readonly device: RaceDevice,
  ) {
    this.summary = new CardReplica(room.cards, context);
    this.nickname = new NicknameField(room.people[room.you ?? -1]?.name ?? '', context.rename);
    this.timers = new Timers(context.app.host.clock);
    this.update(room);
  }

  update(room: RaceRoom): void {
    this.room = room;
    if (room.summary) this.summary.learn(room.summary.revealed);
    if (room.board) {
      this.cards ??= new RacerCards(room, this.context, this.device);
      this.cards.table.update(room);
    } else {
      // A racer who is removed loses the cards, and is dealt new ones on joining again.
      this.cards?.controller.dispose();
      this.cards = null;
      this.showsStandings = false;
    }
  }

  content(): BoardContent<RaceScreen> {
    const { room, cards, context } = this;
    const { texts } = context.app;
    const subtitle = describeCards(room.cards, texts);
    const hasFinished = cards?.table.frame.status.kind === 'over';
    if (cards && !this.showsStandings && (room.phase === 'racing' || hasFinished))
      return { subtitle, ...cards.content(room) };
    const isWaiting = room.phase === 'lobby';
    const mayRename = room.role === 'racer' && !room.people[room.you ?? -1]?.wasRemoved;
    const game = {
      ...standingsOf(room, this.summary.faces(), texts),
      invitation: isWaiting && room.role !== 'racer' ? context.invitation() : null,
      nickname: isWaiting && mayRename ? this.nickname.model(texts) : null,
    };
    return { subtitle, announcement: game.heading, game };
  }

  send(intent: RaceIntent | NicknameIntent | MemoryIntent): void {
    if (intent.type === 'proceed') this.proceed();
    else if (intent.type === 'rejoin') this.context.join();
    else if (intent.type === 'remove') this.remove(intent.member);
    else if (intent.type === 'showStandings') this.showsStandings = true;
    else if (intent.type === 'saveFile') this.saveFile(intent.file);
    else if (intent.type === 'answer') this.typeNickname(intent);
    else if (intent.type === 'submit' || intent.type === 'saveNickname') this.nickname.save();
    else this.cards?.controller.send(intent as MemoryIntent);
  }

  /** A nickname that was still being typed when the race began is not lost. */
  dispose(): void {
    this.nickname.save();
    this.timers.cancelAll();
    this.cards?.controller.dispose();
    this.device.silence?.();
    this.context.app.dismiss('fileFailed');
  }

  private typeNickname(intent: AnswerIntent): void {
    this.nickname.answer(intent);
    this.timers.set('pause', PAUSE_MS, () => this.nickname.save());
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
    this.confirm(texts.race.confirmations.remove(name), { kind: 'remove', member });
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

  private saveFile(file: ResultFile): void {
    const { app } = this.context;
    const { name, text } = resultFile(file, this.room, this.summary.faces(), app.texts);
    try {
      this.device.saveFile(name, text);
    } catch {
      app.notify(notice('race', 'fileFailed'));
    }
  }
}
