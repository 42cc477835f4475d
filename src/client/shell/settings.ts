import * as v from 'valibot';
import { validated } from '../../core/json.ts';
import { LANGUAGE_CODES } from '../../locales/languages.ts';
import type { SaveFormat } from './save-slot.ts';

export const THEMES = ['auto', 'light', 'dark'] as const;

const SettingsSchema = v.object({
  /** `null` follows the device. */
  language: v.nullable(v.picklist(LANGUAGE_CODES)),
  theme: v.picklist(THEMES),
  /** Sound in a browser, vibration in WeChat. */
  cues: v.boolean(),
  moveNumbers: v.boolean(),
  coordinates: v.boolean(),
});

export type Settings = Readonly<v.InferOutput<typeof SettingsSchema>>;

export const DEFAULT_SETTINGS: Settings = {
  language: null,
  theme: 'auto',
  cues: true,
  moveNumbers: false,
  coordinates: false,
};

export const SETTINGS_FORMAT: SaveFormat<Settings> = {
  key: 'pairfive.settings',
  version: 1,
  read: (data) => validated(SettingsSchema, data),
};
