import { unknownPageNotice } from '../../client/shell/notices.ts';
import { app } from './host.ts';

App({
  onPageNotFound() {
    app.notify(unknownPageNotice());
    void wx.reLaunch({ url: '/pages/home/home' });
  },
});
