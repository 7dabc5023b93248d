export const failure = (text) => ({ problems: [{ field: null, text }] });

const STOPPED = "Gamesheets is not answering. Start it again, and then load this page again.";

/** Every answer is lines of JSON: any that report progress, and then the result. */
async function lastLine(response, onProgress) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let part; !(part = await reader.read()).done; ) {
    const lines = (unread + part.value).split("\n");
    unread = lines.pop();
    for (const line of lines.map((text) => JSON.parse(text))) {
      if (!line.progress) return line;
      onProgress(line.progress);
    }
  }
  return JSON.parse(unread);
}

/** Never throws: a failure comes back as `problems`. */
export async function ask(action, content, { signal, onProgress } = {}) {
  const isFile = content instanceof Blob;
  try {
    const response = await fetch(`/api/${action}`, {
      method: "POST",
      headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
      body: isFile ? content : JSON.stringify(content),
      signal,
    });
    return await lastLine(response, onProgress);
  } catch {
    return failure(STOPPED);
  }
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
