import { isOneOf } from '../../../core/list.ts';
import { TOPIC_LANGUAGES, type TopicLanguage, topicDeck, topics } from '../../../decks/topics.ts';
import type { Deck } from '../../../formats/decks/deck.ts';
import { button } from '../../shell/button.ts';
import { type Control, choice } from '../../shell/form.ts';
import type { AnswerIntent } from '../../shell/page.ts';
import type { SaveSlot } from '../../shell/save-slot.ts';
import type { Field, Sheet } from '../../shell/sheet.ts';
import type { EditorContext } from './context.ts';
import type { PictureButton } from './pictures-sheet.ts';

export interface TopicsScreen {
  readonly kind: 'topics';
  readonly language: Field;
  readonly topics: readonly PictureButton[];
}

/** Offers the starter topics, in the language that was picked last. */
export class TopicsSheet implements Sheet<TopicsScreen> {
  readonly title: string;
  private language: TopicLanguage;
  private readonly slot: SaveSlot<TopicLanguage>;

  constructor(
    private readonly context: EditorContext,
    private readonly onChosen: (deck: Deck) => void,
  ) {
    const read = (tag: unknown) => (isOneOf(TOPIC_LANGUAGES, tag) ? tag : undefined);
    this.title = context.app.texts.deckEditor.topics;
    this.slot = context.app.slot({ key: 'pairfive.decks.topics', version: 1, read });
    this.language = this.slot.load() ?? 'en';
  }

  content(): TopicsScreen {
    return {
      kind: 'topics',
      language: this.languageControl().field,
      topics: topics().map(({ cover: { picture, words } }, place) => ({
        ...button(words[this.known], { type: 'answer', field: 'topic', value: `${place}` }),
        picture,
      })),
    };
  }

  answer({ field, value }: AnswerIntent): void {
    const topic = field === 'topic' && topics()[Number(value)];
    if (topic) this.onChosen(topicDeck(topic, this.language, this.known));
    else this.languageControl().answer(value);
  }

  private get known(): TopicLanguage {
    const { language } = this.context.app;
    return isOneOf(TOPIC_LANGUAGES, language) ? language : 'en';
  }

  private languageControl(): Control {
    const { app, device } = this.context;
    return choice<TopicLanguage>('list', {
      label: app.texts.deckEditor.topicLanguage,
      values: TOPIC_LANGUAGES,
      value: this.language,
      nameOf: device.nameOfLanguage,
      choose: (language) => {
        this.language = language;
        this.slot.save(language);
      },
    });
  }
}
