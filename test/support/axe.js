/** What axe finds wrong with a page that has its script. */
export async function violations(page) {
  const { violations: found } = await page.evaluate(() =>
    window.axe.run({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } }),
  );
  return found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.failureSummary}`));
}
