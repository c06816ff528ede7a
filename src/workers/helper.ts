// The entry point of each thread that helps an engine.
import { parentPort } from 'node:worker_threads';
import { serve } from '../engine/threads/threadedEngines';
import { collectGarbage } from './collectGarbage';

let hasServed = false;

parentPort!.on('message', (assignment) => {
  if (hasServed) collectGarbage();
  hasServed = true;
  serve(assignment);
});
