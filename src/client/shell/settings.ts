import type { Unchecked } from '../../core/json.ts';
import { isOneOf } from '../../core/list.ts';
import { LANGUAGE_CODES, type Language } from '../../locales/languages.ts';
import type { SaveFormat } from './save-slot.ts';

export const THEMES = ['auto', 'light', 'dark'] as const;

export interface Settings {
  /** `null` follows the device. */
  readonly language: Language | null;
  readonly theme: (typeof THEMES)[number];
  /** Sound in a browser, vibration in WeChat. */
  readonly cues: boolean;
  readonly moveNumbers: boolean;
  readonly coordinates: boolean;
}

/** A setting that is missing or unknown has its usual value, and costs none of the others. */
function settingsOf(stored: Unchecked<Settings>): Settings {
  return {
    language: isOneOf(LANGUAGE_CODES, stored.language) ? stored.language : null,
    theme: isOneOf(THEMES, stored.theme) ? stored.theme : 'auto',
    cues: stored.cues !== false,
    moveNumbers: stored.moveNumbers === true,
    coordinates: stored.coordinates === true,
  };
}

export const DEFAULT_SETTINGS = settingsOf({});

export const SETTINGS_FORMAT: SaveFormat<Settings> = {
  key: 'pairfive.settings',
  version: 1,
  read: (data) => (data && typeof data === 'object' ? settingsOf(data) : undefined),
};
