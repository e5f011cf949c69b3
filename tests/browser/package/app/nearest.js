export async function nearest({ init, KdTree }) {
  await init();
  const tree = KdTree.build([
    [2, 3],
    [8, 1],
    [9, 6],
  ]);
  return JSON.stringify(tree.query([9, 2], { k: 2 }).map(({ id }) => id));
}
