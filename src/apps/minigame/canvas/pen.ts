/** The typings leave the 2D context empty. This is all of it that the game uses. */
export interface Pen {
  fillStyle: string | Gradient;
  strokeStyle: string;
  lineWidth: number;
  lineCap: 'round';
  lineJoin: 'round';
  globalAlpha: number;
  font: string;
  textAlign: 'left' | 'center';
  textBaseline: 'middle';
  save(): void;
  restore(): void;
  translate(x: number, y: number): void;
  scale(x: number, y: number): void;
  rotate(angle: number): void;
  beginPath(): void;
  closePath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  bezierCurveTo(...coordinates: number[]): void;
  quadraticCurveTo(...coordinates: number[]): void;
  arc(x: number, y: number, radius: number, from: number, to: number): void;
  fill(): void;
  stroke(): void;
  clip(): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  fillText(text: string, x: number, y: number): void;
  measureText(text: string): { readonly width: number };
  drawImage(image: WechatMinigame.Image, x: number, y: number, width: number, height: number): void;
  createLinearGradient(...ends: number[]): Gradient;
  createRadialGradient(...circles: number[]): Gradient;
}

export interface Gradient {
  addColorStop(offset: number, colour: string): void;
}

/** The first canvas that is made is the screen. */
export const screenCanvas = wx.createCanvas();

export function penOf(canvas: WechatMinigame.Canvas): Pen {
  return canvas.getContext('2d');
}

/** Undoes whatever `draw` changes about the pen. */
export function saved(pen: Pen, draw: () => void): void {
  pen.save();
  draw();
  pen.restore();
}
