// The entry of the script that records the canvas, with the browser's own recorder.
import { fileName } from '../../display/fileName';
import { find, setText } from '../../viewer/dom';
import type { App } from '../App';
import { saveFile } from '../saveFile';

const FRAMES_A_SECOND = 30;
const LONGEST_SIDE = 1920;
const BITS_A_SECOND = 5_000_000;
/** The video is kept in memory until it ends. */
const [MOST_MINUTES, MOST_BYTES] = [5, 200e6];
/** The first plays almost anywhere. */
const TYPES = ['video/mp4;codecs=avc1', 'video/webm', 'video/mp4'];

const clockOf = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;

/**
 * It records a copy of the canvas that keeps one size and is painted all the time: a recorder cannot take a
 * change of size, and gets no frames from a canvas that is at rest.
 */
class Recording {
  private readonly copy = document.createElement('canvas').getContext('2d', { alpha: false })!;
  private readonly recorder: MediaRecorder;
  private readonly parts: Blob[] = [];
  private readonly startedAt = performance.now();
  private readonly timer: number;
  private readonly ended = new AbortController();
  private bytes = 0;
  private reason = '';

  constructor(private readonly app: App) {
    const { width, height } = app.canvas;
    const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
    // Encoders need even sides.
    const even = (side: number): number => 2 * Math.max(1, Math.floor((side * scale) / 2));
    const stream = Object.assign(this.copy.canvas, {
      width: even(width),
      height: even(height),
    }).captureStream();
    const mimeType = TYPES.find((type) => MediaRecorder.isTypeSupported(type));
    this.recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: BITS_A_SECOND });
    this.recorder.ondataavailable = ({ data }) => {
      this.parts.push(data);
      this.bytes += data.size;
    };
    this.recorder.onerror = () => this.stop('The browser could not go on recording. ');
    this.recorder.onstop = () => this.save();
    this.recorder.start(1000);
    this.timer = window.setInterval(() => this.addFrame(), 1000 / FRAMES_A_SECOND);
    this.addFrame();
    // Leaving the page would lose the video.
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal: this.ended.signal });
    document.body.classList.add('is-recording');
    app.messages.announce('Recording.');
    app.canvas.scrollIntoView({ block: 'nearest' });
  }

  get isOver(): boolean {
    return this.ended.signal.aborted;
  }

  stop(reason: string = ''): void {
    this.reason ||= reason;
    if (this.recorder.state !== 'inactive') this.recorder.stop();
  }

  private addFrame(): void {
    const [{ canvas, board }, { width, height }] = [this.app, this.copy.canvas];
    const seconds = Math.floor((performance.now() - this.startedAt) / 1000);
    if (seconds >= 60 * MOST_MINUTES) return this.stop(`A video can be ${MOST_MINUTES} minutes long. `);
    if (this.bytes >= MOST_BYTES) return this.stop(`A video can be ${MOST_BYTES / 1e6} MB. `);
    setText(find('.recording time', board), clockOf(seconds));
    if (!canvas.width || !canvas.height) return;
    // It fills the frame, about its middle. An odd last pixel is cut off, since scaling would blur the cells.
    const [columns, rows] = [canvas.width & ~1, canvas.height & ~1];
    const scale = Math.max(width / columns, height / rows);
    const [across, down] = [columns * scale, rows * scale];
    this.copy.drawImage(canvas, 0, 0, columns, rows, (width - across) / 2, (height - down) / 2, across, down);
  }

  private save(): void {
    const { canvas, board, messages, session } = this.app;
    clearInterval(this.timer);
    this.ended.abort();
    for (const track of this.recorder.stream.getTracks()) track.stop();
    if (find('.recording', board).contains(document.activeElement)) canvas.focus({ preventScroll: true });
    document.body.classList.remove('is-recording');
    if (this.bytes === 0) return messages.warn(`${this.reason}Nothing was recorded.`);
    const parts = this.parts.splice(0);
    const { type } = parts[0];
    const name = fileName(session.detail.title ?? session.detail.name, type.includes('mp4') ? 'mp4' : 'webm');
    saveFile(new Blob(parts, { type }), name);
    messages.show(`${this.reason}The video is in your downloads, as ${name}.`);
  }
}

let recording: Recording | undefined;

export function toggleRecording(app: App): void {
  if (recording && !recording.isOver) recording.stop();
  else recording = new Recording(app);
}
