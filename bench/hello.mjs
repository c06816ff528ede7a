// The yardstick for pages: Express doing nothing.
import express from 'express';

const server = express()
  .get('/', (_req, res) => res.send('hello'))
  .listen(0, '127.0.0.1', () => process.send(server.address().port));
