// Starts Python from the site's own folder, and passes it the page's questions.
const ROOT = new URL("../../", import.meta.url);
const OUT = "/output";
const LIBRARY = "/tmp/saved-sheets.zip";
const plainFetch = fetch;

async function bytesAt(address) {
  const response = await fetch(new URL(address, ROOT));
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.arrayBuffer();
}

/** Pyodide fetches its own files, so they are counted here, and its wasm is unpacked on the way. */
function countFetches(total, onFault) {
  let loaded = 0;
  const transform = (chunk, stream) => {
    postMessage({ share: Math.min(1, (loaded += chunk.length) / total) });
    stream.enqueue(chunk);
  };
  self.fetch = async (address) => {
    try {
      const isWasm = String(address).endsWith(".wasm");
      const response = await plainFetch(isWasm ? `${address}.packed` : address);
      if (!response.ok) throw new Error(`${address}: ${response.status}`);
      const body = response.body.pipeThrough(new TransformStream({ transform }));
      if (!isWasm) return new Response(body);
      return new Response(body.pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": "application/wasm" } });
    } catch (fault) {
      // Pyodide would wait for ever.
      onFault(fault);
      throw fault;
    }
  };
}

async function start() {
  const parts = await (await fetch(new URL("engine/parts.json", ROOT), { cache: "no-cache" })).json();
  const indexURL = new URL(parts.pyodide, ROOT).href;
  countFetches(parts.bytes, report);
  const archives = Promise.all(parts.archives.map(bytesAt));
  const [{ loadPyodide }, wasm] = await Promise.all([import(`${indexURL}pyodide.js`), import(`${indexURL}pyodide.asm.js`)]);
  // The paper follows the teacher's country.
  const env = { LANG: navigator.language };
  const pyodide = await loadPyodide({ indexURL, createPyodideModule: wasm.default, env });
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const archive of await archives) pyodide.unpackArchive(archive, "zip", { extractDir });
  self.fetch = plainFetch;
  pyodide.FS.mkdir(OUT);
  pyodide.FS.mount(pyodide.FS.filesystems.IDBFS, {}, OUT);
  const service = pyodide.pyimport("gamesheets.web.in_browser").Service(OUT, parts.url ?? "");
  return { pyodide, service, parts };
}

async function answer({ pyodide, service, parts }, { action, body }) {
  // A browser may refuse storage. Its sheets then last only as long as the page.
  const sync = (inwards) => new Promise((done) => pyodide.FS.syncfs(inwards, done)).catch(() => {});
  if (action === "build") {
    await sync(true);
    const { code } = JSON.parse(new TextDecoder().decode(body)).form;
    if (code) {
      pyodide.FS.writeFile(LIBRARY, new Uint8Array(await bytesAt(parts.savedSheets)));
      service.take_from_the_library(code, LIBRARY);
    }
  }
  const progress = (done, total) => postMessage({ progress: { done, total } });
  const view = pyodide.toPy(new Uint8Array(body));
  const result = service.answer(action, view, progress);
  const [json, files] = result.toJs();
  for (const proxy of [view, result]) proxy.destroy();
  if (action === "build") await sync(false);
  postMessage({ json, files });
}

function report(fault) {
  console.error(fault);
  postMessage({ fault: true });
}

const started = start();
started.then(() => postMessage({}), report);
onmessage = async ({ data }) => answer(await started, data).catch(report);
