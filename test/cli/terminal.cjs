// Loaded before the command, so that it shows its progress as it would to a terminal.
process.stderr.isTTY = true;
