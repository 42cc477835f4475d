import { at } from '../../core/list.ts';
import type { Language } from '../../locales/languages.ts';
import { formatCode } from '../../rooms/codes.ts';
import type { RoomView } from '../../rooms/registry.ts';
import type { MemoryScreen } from '../memory/screen.ts';
import type { OnlineGomoku, OnlineGomokuScreen } from './gomoku-round.ts';
import type { OnlineMemory } from './memory-round.ts';
import { namesIn } from './names.ts';
import { roomLink } from './network.ts';
import { type RaceScreen, racersBoard, raceScreen } from './race-screen.ts';
import { type Doubt, ONLINE_TEXTS } from './texts.ts';
import { gomokuParts, memoryParts, type PlayerModel } from './turns-screen.ts';

/** A question for `reply`. `yes` is empty where one can only withdraw. */
export interface Prompt {
  readonly text: string;
  readonly yes: string;
  readonly no: string;
}

export interface Invitation {
  readonly link: string;
  readonly code: string;
  /** Where the code can be typed. */
  readonly site: string;
  readonly note: string;
}

/** Everything that a front end draws of a room, in words and plain JSON. */
export interface RoomScreen {
  readonly title: string;
  readonly subtitle: string;
  readonly announcement: string;
  readonly invitation: Invitation;
  /** The nickname, for someone who may change theirs. */
  readonly name: string | null;
  readonly prompt: Prompt | null;
  /** The button for `again`, under a result. */
  readonly again: {
    readonly label: string;
    readonly note: string;
    readonly enabled: boolean;
  } | null;
  readonly players: readonly PlayerModel[];
  readonly gomoku: OnlineGomokuScreen | null;
  readonly memory: MemoryScreen | null;
  readonly race: RaceScreen | null;
}

/** A moment of a visit, before it is put into words. */
interface Scene {
  readonly room: RoomView;
  readonly gomoku: OnlineGomoku | null;
  readonly memory: OnlineMemory | null;
  readonly doubt: Doubt | null;
  readonly showsStandings: boolean;
  readonly site: string;
  readonly now: number;
}

export type GameParts = Pick<RoomScreen, 'subtitle' | 'announcement'> & Partial<RoomScreen>;

export function roomScreen(scene: Scene, language: Language): RoomScreen {
  const { room, site, doubt } = scene;
  const texts = ONLINE_TEXTS[language];
  const parts = gameParts(scene, language);
  const you = room.you === null ? null : at(room.people, room.you);
  const isTeacher = room.game === 'race' && room.role === 'teacher';
  const prompt = doubt ? doubtPrompt(doubt, room, language) : (parts.prompt ?? null);
  const audience = room.spectators > 0 && texts.watching(room.spectators);
  return {
    title: texts.games[room.game],
    invitation: {
      link: roomLink(site, room.id),
      code: formatCode(room.code),
      site: site.replace(/^\w+:\/\/|\/$/g, ''),
      note: room.hasFreeSeat ? texts.inviteToPlay : texts.inviteToWatch,
    },
    name: you && !you.wasRemoved && !isTeacher ? you.name : null,
    again: null,
    players: [],
    gomoku: null,
    memory: null,
    race: null,
    ...parts,
    prompt,
    subtitle: [parts.subtitle, audience].filter(Boolean).join(' · '),
    announcement: prompt?.text ?? (parts.again?.note || parts.announcement),
  };
}

function gameParts(scene: Scene, language: Language): GameParts {
  const { room, gomoku, memory, now } = scene;
  if (room.game === 'gomoku' && gomoku) return gomokuParts(room, gomoku, now, language);
  if (room.game === 'memory' && memory) return memoryParts(room, memory, language);
  if (room.game !== 'race') return { subtitle: '', announcement: '' };
  const race = raceScreen(room, language);
  const hasBoard = memory && !scene.showsStandings && (room.phase === 'racing' || race.hasFinished);
  if (!hasBoard) return { subtitle: race.subtitle, announcement: race.heading, race };
  const board = racersBoard(room, memory.screen(), language);
  const again = { label: ONLINE_TEXTS[language].standings, note: '', enabled: true };
  return { subtitle: race.subtitle, announcement: board.announcement, memory: board, again };
}

function doubtPrompt({ about, member = 0 }: Doubt, room: RoomView, language: Language): Prompt {
  const texts = ONLINE_TEXTS[language];
  const [text, yes] = texts.doubts[about](at(namesIn(room, language), member));
  return { text, yes, no: texts.cancel };
}
