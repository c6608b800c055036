/**
 * The bytes that a page's scripts keep alive. The engine's own are counted apart, because it goes
 * on compiling and learning shapes for as long as code runs, and the browser's are left out.
 */
export async function heapOf(page) {
  const devTools = await page.context().newCDPSession(page);
  const chunks = [];
  devTools.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await devTools.send('HeapProfiler.takeHeapSnapshot');
  await devTools.detach();
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const bytes = { heap: 0, compiled: 0 };
  for (let index = 0; index < nodes.length; index += fields.length) {
    const type = types[0][nodes[index]];
    const size = nodes[index + fields.indexOf('self_size')];
    if (type === 'code' || type === 'object shape') bytes.compiled += size;
    else if (type !== 'native') bytes.heap += size;
  }
  return bytes;
}
