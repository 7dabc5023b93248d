// Carries a question to our own Python, which runs in a worker of this page. Nothing is sent anywhere.
import { byId } from "./dom.js";

export const STOPPED = "Gamesheets could not run here. Load this page again while you are online, in an up-to-date browser.";
// Python cannot be interrupted. Past this, starting it again is quicker than waiting.
const PATIENCE_MILLISECONDS = 6000;
const PREVIEWS_KEPT = 9;
const TYPES = { html: "text/html", zip: "application/zip", yaml: "application/yaml" };

const previewed = [];
let python;
let queue = Promise.resolve();

function showStart(share) {
  byId("starting").hidden = false;
  byId("starting-words").textContent = share < 1 ? "Loading Gamesheets. This takes longest the first time." : "Starting…";
  // The last stretch is for unpacking.
  byId("starting-bar").value = 0.9 * share;
}

/** Resolves to a worker that is ready. */
function start() {
  showStart(0);
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onerror = reject;
    worker.onmessage = ({ data }) => ("share" in data ? showStart(data.share) : data.fault ? reject() : resolve(worker));
  })
    .then(keepForOffline, (fault) => Promise.reject(stop(worker) ?? fault))
    .finally(() => (byId("starting").hidden = true));
}

function stop(worker) {
  worker.terminate();
  python = null;
}

/** Only now, so that the same files are not fetched twice at once. */
function keepForOffline(worker) {
  navigator.serviceWorker?.register(new URL("../../offline.js", import.meta.url)).catch(() => {});
  return worker;
}

function withAddresses(action, { json, files }) {
  return JSON.parse(json, (_, value) => {
    if (!value?.address) return value;
    const address = URL.createObjectURL(new Blob([files[value.address]], { type: TYPES[value.name.split(".").pop()] }));
    if (action === "preview" && previewed.push(address) > PREVIEWS_KEPT) URL.revokeObjectURL(previewed.shift());
    return { ...value, address };
  });
}

async function run(action, blob, { signal, onProgress }) {
  const worker = await (python ??= start());
  const body = await blob.arrayBuffer();
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    let timer;
    const giveUp = () => reject(stop(worker));
    const wait = () => (timer = setTimeout(giveUp, PATIENCE_MILLISECONDS));
    signal?.addEventListener("abort", wait);
    worker.onerror = giveUp;
    worker.onmessage = ({ data }) => {
      if (data.progress) return signal?.aborted || onProgress?.(data.progress);
      signal?.removeEventListener("abort", wait);
      clearTimeout(timer);
      if (data.fault) giveUp();
      else resolve(withAddresses(action, data));
    };
    worker.postMessage({ action, body }, [body]);
  });
}

export function send(action, blob, options) {
  const answer = queue.then(() => run(action, blob, options));
  queue = answer.catch(() => {});
  return answer;
}

python = start();
python.catch(() => {});
