// Carries a question to `gamesheets serve`.
export const STOPPED = "Gamesheets is not answering. Start it again, and then load this page again.";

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

export async function send(action, body, { signal, onProgress }) {
  const response = await fetch(`/api/${action}`, { method: "POST", body, signal });
  return lastLine(response, onProgress);
}
