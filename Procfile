web: node dist/life.js serve --host 0.0.0.0
