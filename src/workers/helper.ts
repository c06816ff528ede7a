// The entry point of each thread that helps an engine.
import { parentPort } from 'node:worker_threads';
import { serve } from '../engine/threads/threadedEngines';

parentPort!.on('message', serve);
