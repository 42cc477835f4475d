import { explain } from '../../failures.ts';
import { app } from '../../host.ts';

/** A mini program cannot download, so the file is sent to a chat. */
export function saveFile(name: string, text: string): void {
  const filePath = `${wx.env.USER_DATA_PATH}/${name}`;
  wx.getFileSystemManager().writeFileSync(filePath, text, 'utf8');
  wx.shareFileMessage({ filePath, fail: (failure) => explain(app, 'sendFile', failure) });
}
