import type { Config } from '../../config/config.ts';
import { Listeners } from '../../core/listeners.ts';
import { type Language, preferredLanguage } from '../../locales/languages.ts';
import type { Cue, Host } from './host.ts';
import type { Notice, NoticeBoard } from './notices.ts';
import { type SaveFormat, SaveSlot } from './save-slot.ts';
import { DEFAULT_SETTINGS, SETTINGS_FORMAT, type Settings } from './settings.ts';

/** What every screen shares: the host, the configuration, the user's settings and the notices. */
export class App implements NoticeBoard {
  settings: Settings;
  notices: readonly Notice[] = [];
  private readonly listeners = new Listeners();
  private readonly settingsSlot: SaveSlot<Settings>;

  constructor(
    readonly host: Host,
    readonly config: Config = {},
  ) {
    this.settingsSlot = this.slot(SETTINGS_FORMAT);
    this.settings = this.settingsSlot.load() ?? DEFAULT_SETTINGS;
  }

  get language(): Language {
    return this.settings.language ?? preferredLanguage(this.host.languages);
  }

  subscribe(listener: () => void): () => void {
    return this.listeners.add(listener);
  }

  slot<Data>(format: SaveFormat<Data>): SaveSlot<Data> {
    return new SaveSlot(format, this.host.storage, this);
  }

  change(settings: Partial<Settings>): void {
    this.settings = { ...(this.settingsSlot.loadIfChanged() ?? this.settings), ...settings };
    this.settingsSlot.save(this.settings);
    this.listeners.tell();
  }

  cue(cue: Cue): void {
    if (this.settings.cues) this.host.signal(cue);
  }

  notify(notice: Notice): void {
    this.notices = [...this.notices.filter(({ code }) => code !== notice.code), notice];
    this.listeners.tell();
  }

  dismiss(code: string): void {
    if (!this.notices.some((notice) => notice.code === code)) return;
    this.notices = this.notices.filter((notice) => notice.code !== code);
    this.listeners.tell();
  }
}
