// Stands in for the worker's script. A task counts its starts in shared memory, and waits there to be let go.
module.exports = ({ input: { starts, isLetGo } }) => {
  Atomics.add(starts, 0, 1);
  Atomics.wait(isLetGo, 0, 0);
  return { output: { isDone: true } };
};
