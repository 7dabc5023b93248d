// Asks Gamesheets, which is either a server on this computer or a worker in this page.
import { byId } from "./dom.js";

export const failure = (text) => ({ problems: [{ field: null, text }] });

const transport = import(byId("starting") ? "./by-worker.js" : "./by-http.js");

/** Never throws: a failure comes back as `problems`. */
export async function ask(action, content, options = {}) {
  const [part, type] = content instanceof Blob ? [content, "octet-stream"] : [JSON.stringify(content), "json"];
  const { send, STOPPED } = await transport;
  return send(action, new Blob([part], { type: `application/${type}` }), options).catch(() => failure(STOPPED));
}

export function sendFile(action, file) {
  const most = Number(document.querySelector("[data-most-bytes]").dataset.mostBytes);
  if (file.size <= most) return ask(action, file);
  return failure(`That file is too large. The page takes up to ${most / 1e6} MB.`);
}

/** A line of questions in which only the newest gets its answer. The others get null. */
export class Latest {
  #current = new AbortController();

  drop() {
    this.#current.abort();
  }

  async ask(action, content, onProgress) {
    this.drop();
    const { signal } = (this.#current = new AbortController());
    const answer = await ask(action, content, { signal, onProgress });
    return signal.aborted ? null : answer;
  }
}
