import type { Theme } from '../../../client/look/index.ts';
import type { AnyIntent } from '../../../client/shell/index.ts';
import type { Box } from './box.ts';
import type { Frame } from './frame.ts';
import { padded } from './layout.ts';
import { Motion } from './motion.ts';
import type { Part } from './part.ts';
import { type Pen, penOf, saved, screenCanvas } from './pen.ts';
import { Touches } from './touches.ts';
import { measureWindow } from './window.ts';

interface Source {
  part(): Part | undefined;
  theme(): Theme;
  send(intent: AnyIntent): void;
}

/** WeChat shows a share card's picture at 5:4. */
const SNAPSHOT: Box = { x: 0, y: 0, width: 750, height: 600 };

/** The screen. It draws when something has changed or is moving, and otherwise not at all. */
export class Display {
  private window = measureWindow();
  private frame: Frame | undefined;
  private isDue = false;
  private openList: string | null = null;
  private readonly pen = penOf(screenCanvas);
  private readonly motion = new Motion();
  private readonly touches = new Touches();
  private readonly pictures = new Map<string, WechatMinigame.Image | null>();

  constructor(private readonly source: Source) {
    const { touches } = this;
    const each =
      (act: (touch: WechatMinigame.Touch, frame: Frame) => unknown) =>
      ({ changedTouches }: WechatMinigame.OnTouchStartListenerResult): void => {
        const { pressed } = touches;
        for (const touch of changedTouches) {
          if (this.frame && act(touch, this.frame)) this.invalidate();
        }
        if (touches.pressed !== pressed || this.motion.isMoving) this.invalidate();
      };
    wx.onTouchStart(each((touch, frame) => touches.press(touch, frame)));
    wx.onTouchMove(each((touch, frame) => touches.slide(touch, frame)));
    wx.onTouchEnd(each((touch, frame) => touches.lift(touch, frame)));
    wx.onTouchCancel(each((touch) => touches.cancelTap(touch)));
    this.resize();
  }

  /** It also draws again, because a phone may drop the canvas's content in the background. */
  resize(): void {
    this.window = measureWindow();
    const { box, pixelRatio } = this.window;
    screenCanvas.width = Math.round(box.width * pixelRatio);
    screenCanvas.height = Math.round(box.height * pixelRatio);
    this.invalidate();
  }

  invalidate(): void {
    if (!this.isDue) requestAnimationFrame(() => this.draw());
    this.isDue = true;
  }

  /** Draws a part into a file, and gives its path. Without one, WeChat takes a screenshot. */
  snapshot(part: Part): string | undefined {
    const canvas = wx.createCanvas();
    canvas.width = SNAPSHOT.width;
    canvas.height = SNAPSHOT.height;
    this.paint(padded(part, 12), penOf(canvas), SNAPSHOT);
    try {
      return canvas.toTempFilePathSync({ fileType: 'jpg' });
    } catch {
      return undefined;
    }
  }

  private draw(): void {
    const { pen, motion, window } = this;
    this.isDue = false;
    motion.beginFrame();
    saved(pen, () => {
      pen.scale(window.pixelRatio, window.pixelRatio);
      this.frame = this.paint(this.source.part(), pen, window.box);
    });
    if (motion.isMoving) this.invalidate();
  }

  private paint(part: Part | undefined, pen: Pen, box: Box): Frame {
    const { source, window, motion, openList } = this;
    const frame: Frame = {
      ...{ pen, window, motion, openList, targets: [], scrollers: [] },
      theme: source.theme(),
      pressed: this.touches.pressed,
      picture: (name) => this.picture(name),
      send: (intent) => source.send(intent),
      setOpenList: (field) => {
        this.openList = field;
        this.invalidate();
      },
    };
    pen.fillStyle = frame.theme.paper;
    pen.fillRect(0, 0, box.width, box.height);
    part?.draw(frame, box);
    return frame;
  }

  private picture(name: string): WechatMinigame.Image | null {
    if (!this.pictures.has(name)) {
      const image = wx.createImage();
      this.pictures.set(name, null);
      image.onload = () => {
        this.pictures.set(name, image);
        this.invalidate();
      };
      image.src = `pictures/${name}.png`;
    }
    return this.pictures.get(name) ?? null;
  }
}
