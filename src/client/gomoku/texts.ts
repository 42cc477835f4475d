import en from '../../locales/en/gomoku.ts';
import zh from '../../locales/zh/gomoku.ts';

/** Only for the record and review phrases, until they take their words as an argument. */
export const GOMOKU_TEXTS = { en, zh };
