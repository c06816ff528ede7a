// The entry of viewer-states.js, which hands viewer.js the script of a worker that knows every rule.
document.currentScript!.dataset.worker = WORKER_SCRIPT;
