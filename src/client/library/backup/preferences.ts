// What a backup holds besides the collection: the settings, and who the device is in rooms.
import * as v from 'valibot';
import { validated } from '../../../core/validated.ts';
import type { Backup } from '../../../formats/backup/backup.ts';
import { TokenSchema } from '../../../rooms/protocol.ts';
import type { App } from '../../shell/app.ts';
import type { SaveFormat } from '../../shell/save-slot.ts';
import { SETTINGS_FORMAT } from '../../shell/settings.ts';
import { IDENTITY_KEY } from '../../storage/version-1-keys.ts';

export type Preferences = Pick<Backup, 'settings' | 'identity'>;

export interface PreferencesOutcome {
  readonly tookSettings: boolean;
  /** With `kept`, the device has another token than the backup, and so other seats. */
  readonly token: 'taken' | 'kept' | null;
}

const IdentitySchema = v.looseObject({ token: v.nullable(TokenSchema), name: v.string() });

const IDENTITY_FORMAT: SaveFormat<v.InferOutput<typeof IdentitySchema>> = {
  key: IDENTITY_KEY,
  version: 1,
  read: (data) => validated(IdentitySchema, data),
};

export function readPreferences(app: App): Preferences {
  const identity = app.slot(IDENTITY_FORMAT).load();
  return {
    settings: app.slot(SETTINGS_FORMAT).load() ?? null,
    identity: identity ? { token: identity.token, name: identity.name } : null,
  };
}

/** Takes each only if the device has none of its own. */
export async function restorePreferences(
  app: App,
  preferences: Preferences,
): Promise<PreferencesOutcome> {
  const token = restoreIdentity(app, preferences.identity);
  const slot = app.slot(SETTINGS_FORMAT);
  const settings = SETTINGS_FORMAT.read(preferences.settings, SETTINGS_FORMAT.version);
  if (!settings || slot.load()) return { tookSettings: false, token };
  app.change(settings);
  // If the words cannot be fetched, the present language stays.
  if (settings.language) await app.setLanguage(settings.language).catch(() => undefined);
  return { tookSettings: slot.load() !== undefined, token };
}

function restoreIdentity(app: App, data: unknown): PreferencesOutcome['token'] {
  const identity = validated(IdentitySchema, data);
  const slot = app.slot(IDENTITY_FORMAT);
  const own = slot.load();
  if (!identity?.token || identity.token === own?.token) return null;
  if (!own?.token)
    slot.save({ rooms: [], ...own, token: identity.token, name: own?.name || identity.name });
  return slot.load()?.token === identity.token ? 'taken' : 'kept';
}
