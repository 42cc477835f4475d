import type { Config } from '../../config/config.ts';
import { Listeners } from '../../core/listeners.ts';
import { fileNameOf, type Language, preferredLanguage } from '../../locales/languages.ts';
import type { TextFile, Texts } from '../../locales/texts.ts';
import { Collection } from './collection.ts';
import type { Cancel, Cue, Host } from './host.ts';
import type { Notice, NoticeBoard } from './notices.ts';
import { type SaveFormat, SaveSlot } from './save-slot.ts';
import { DEFAULT_SETTINGS, SETTINGS_FORMAT, type Settings } from './settings.ts';

/** What every page shares: the host, the configuration, the settings, the collection, the words and the notices. */
export class App implements NoticeBoard {
  settings: Settings;
  /** The language that `texts` are in. */
  language: Language;
  /** Holds only the files that `loadTexts` has been asked for. */
  texts = {} as Texts;
  notices: readonly Notice[] = [];
  readonly collection: Collection;
  private readonly listeners = new Listeners();
  private readonly settingsSlot: SaveSlot<Settings>;

  constructor(
    readonly host: Host,
    public config: Config = {},
  ) {
    this.collection = new Collection(host);
    this.settingsSlot = this.slot(SETTINGS_FORMAT);
    this.settings = this.settingsSlot.load() ?? DEFAULT_SETTINGS;
    this.language = this.settings.language ?? preferredLanguage(host.languages);
  }

  subscribe(listener: () => void): Cancel {
    return this.listeners.add(listener);
  }

  slot<Data>(format: SaveFormat<Data>): SaveSlot<Data> {
    return new SaveSlot(format, this.host.storage, this);
  }

  /** Rejects if a file cannot be fetched. The shell's own words always come along. */
  async loadTexts(...files: TextFile[]): Promise<void> {
    const { language } = this;
    const texts = await this.importTexts(language, ['shell', ...files]);
    if (language === this.language) Object.assign(this.texts, texts);
    else await this.loadTexts(...files);
  }

  /** Changes every word at once. It rejects, and changes nothing, if one cannot be fetched. */
  async setLanguage(language: Language): Promise<void> {
    const before = this.settings.language && this.language;
    const files = Object.keys(this.texts) as TextFile[];
    // The choice is stored first, so that it survives a reload while the words are on their way.
    this.change({ language });
    const texts = await this.importTexts(language, files).catch((error) => {
      if (language === this.settings.language) this.change({ language: before });
      throw error;
    });
    if (language !== this.settings.language) return;
    // A page that was opened meanwhile has loaded words of its own, in the old language.
    if (Object.keys(this.texts).length > files.length) return this.setLanguage(language);
    this.texts = texts;
    this.language = language;
    this.listeners.tell();
  }

  /** A configuration may arrive after the first page has opened. */
  configure(config: Config): void {
    this.config = config;
    this.listeners.tell();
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

  private async importTexts(language: Language, files: readonly TextFile[]): Promise<Texts> {
    const texts = {};
    const imports = files.map(async (file) => {
      const name = fileNameOf(file);
      Object.assign(texts, { [file]: (await this.host.importTexts(language, name)).default });
    });
    await Promise.all(imports);
    return texts as Texts;
  }
}
