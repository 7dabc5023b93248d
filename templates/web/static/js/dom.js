export const byId = (id) => document.getElementById(id);

/** Children that are strings become text, so a name or a title is never read as HTML. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Lets a button stand for a hidden file input. */
export function onFileChosen(button, input, use) {
  button.addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    if (input.files.length) await use(input.files[0]);
    input.value = "";
  });
}
