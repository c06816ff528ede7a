import type { App } from '../App';
import { command, type Commands } from '../commands/Command';
import { loadScript } from '../loadScript';

/** None where the browser cannot record. */
export function videoCommands(app: App): Commands {
  if (!('MediaRecorder' in window && 'captureStream' in app.canvas)) return {};
  document.body.classList.add('can-record');
  const toggle = async (): Promise<void> =>
    (await loadScript<typeof import('./Recording')>('video')).toggleRecording(app);
  return { record: command('Record a video, or stop recording', '', toggle, { words: 'film movie export' }) };
}
