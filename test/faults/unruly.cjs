// Stands in for the worker's script, with tasks that never look at their budget.
module.exports = ({ input: { conduct } }) => {
  const hoard = [];
  while (conduct !== 'behave') if (conduct === 'hoard') hoard.push(new Array(2 ** 17).fill(0.5));
  return { output: { behaved: true } };
};
