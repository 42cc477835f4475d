import { APP_TEXTS } from '../../../../client/shell/texts.ts';
import type { Tap } from '../../events.ts';
import { app } from '../../host.ts';
import { COMMON_HANDLERS, PageView, Views } from '../../page-view.ts';
import { WECHAT_TEXTS } from '../../texts.ts';

class HomeView extends PageView {
  protected data(): object {
    const texts = APP_TEXTS[app.language];
    const { tagline, otherLanguage, credits } = texts;
    return {
      words: { tagline, otherLanguage, credits },
      games: [
        { page: 'gomoku', name: texts.gomoku, blurb: texts.gomokuBlurb },
        { page: 'memory', name: texts.memory, blurb: texts.memoryBlurb },
      ],
      shortcuts: [
        {
          url: '/pages/online/online',
          icon: 'friend',
          name: texts.online,
          blurb: texts.onlineBlurb,
        },
        {
          url: '/pages/decks/decks',
          icon: 'edit',
          name: texts.decks,
          blurb: WECHAT_TEXTS[app.language].decksBlurb,
        },
        {
          url: '/pages/gomoku/gomoku?computer=white',
          icon: 'computer',
          name: texts.computer,
          blurb: texts.computerBlurb,
        },
        {
          url: '/pages/memory/memory?gentle=3',
          icon: 'heart',
          name: texts.gentle,
          blurb: texts.gentleBlurb,
        },
      ],
    };
  }
}

const views = new Views<HomeView>();

Page({
  ...COMMON_HANDLERS,
  onLoad() {
    views.open(this, new HomeView(this));
  },
  onUnload() {
    views.of(this).close();
  },
  onShareAppMessage: () => ({ title: APP_TEXTS[app.language].tagline, path: '/pages/home/home' }),
  switchLanguage: () => app.change({ language: app.language === 'en' ? 'zh' : 'en' }),
  go({ currentTarget }: Tap<{ url: string }>) {
    app.dismiss('unknownPage');
    void wx.navigateTo({ url: currentTarget.dataset.url });
  },
});
