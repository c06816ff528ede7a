// Stands in for the worker's script, with tasks that never look at their budget.
module.exports = ({ name }) => {
  const hoard = [];
  while (name !== 'behave') if (name === 'hoard') hoard.push(new Array(2 ** 17).fill(0.5));
  return { output: { behaved: true } };
};
