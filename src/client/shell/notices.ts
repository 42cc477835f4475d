import type { Localized } from '../../locales/languages.ts';

/** Something that went wrong, told beside the game until it is dismissed or no longer true. */
export interface Notice {
  readonly code: string;
  readonly text: Localized<string>;
}

export interface NoticeBoard {
  notify(notice: Notice): void;
  dismiss(code: string): void;
}

const STORAGE_TEXTS = {
  storageBlocked: {
    en: 'Storage is blocked on this device. You can play, but nothing will be saved.',
    zh: '此设备的存储已被禁用。可以继续玩，但不会保存。',
  },
  storageFull: {
    en: 'Storage is full or blocked, so this game is not being saved. You can keep playing.',
    zh: '存储空间已满或被禁用，本局暂时无法保存。可以继续玩。',
  },
  storageCleared: {
    en: 'Storage was cleared. What is on screen has been saved again.',
    zh: '存储已被清空。当前内容已重新保存。',
  },
  saveDamaged: {
    en: 'Some saved data is damaged and could not be read. It has been set aside, not deleted.',
    zh: '部分存档已损坏，无法读取。它已另行保留，没有删除。',
  },
  saveNewer: {
    en: 'Your saved data is from a newer version of Pairfive and is left untouched. You can play, but update to save again.',
    zh: '存档来自更新版本的 Pairfive，已原样保留。可以继续玩，更新后才能再次保存。',
  },
  saveTooLarge: {
    en: 'This is too large to keep on the device. Save it as a file to keep any changes.',
    zh: '内容太大，无法保存在本机。如需保留修改，请另存为文件。',
  },
  otherTab: {
    en: 'This game is also open in another tab. Both show the latest move.',
    zh: '本局也在另一个标签页中打开，两边都会显示最新一步。',
  },
  otherTabOvertaken: {
    en: 'Another tab saved a different game. It is kept as the previous game, under Options.',
    zh: '另一个标签页保存了不同的一局，可在“选项”中回到上一局。',
  },
} satisfies Record<string, Localized<string>>;

export type StorageTrouble = keyof typeof STORAGE_TEXTS;

export function storageNotice(code: StorageTrouble): Notice {
  return { code, text: STORAGE_TEXTS[code] };
}

export function unknownPageNotice(): Notice {
  const en = 'That link leads nowhere in Pairfive. Pick a game below.';
  return { code: 'unknownPage', text: { en, zh: '这个链接无法打开。请在下面选择游戏。' } };
}
