// Preloaded into a server, so that SIGUSR2 ends its worker threads as a crash would.
if (require('node:worker_threads').isMainThread) {
  const threads = [];
  process.on('worker', (thread) => threads.push(thread));
  process.on('SIGUSR2', async () => {
    await Promise.all(threads.splice(0).map((thread) => thread.terminate()));
    console.log('threads ended');
  });
}
