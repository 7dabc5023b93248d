// The class. Names are kept for this tab alone, and never enter the address.
import { byId, capitalized, counted, element, onFileChosen } from "./dom.js";
import { paragraphs } from "./problems.js";
import { sendFile } from "./server.js";

const LEVELS = ["", "support", "core", "stretch"];

export const pupils = JSON.parse(sessionStorage.getItem("pupils") ?? "[]");
let onChange;

function changed() {
  sessionStorage.setItem("pupils", JSON.stringify(pupils));
  onChange();
}

function particulars({ grade, text_size: size, language, version }) {
  const letter = version && `version ${String.fromCharCode(64 + version)}`;
  return [grade && `grade ${grade}`, size && `${size} point`, language, letter].filter(Boolean).join(", ");
}

function rowOf(pupil, index) {
  const options = LEVELS.map((value) => element("option", { value }, capitalized(value || "class level")));
  const level = element("select", { ariaLabel: `Level of ${pupil.name}` }, ...options);
  level.value = pupil.level ?? "";
  level.addEventListener("change", () => {
    pupil.level = level.value || undefined;
    changed();
  });
  const remove = element("button", { type: "button", className: "quiet", ariaLabel: `Remove ${pupil.name}` }, "×");
  remove.addEventListener("click", () => {
    pupils.splice(index, 1);
    show();
    const buttons = byId("pupils").querySelectorAll("button");
    (buttons[index] ?? buttons[index - 1] ?? byId("class-names")).focus();
    changed();
  });
  const hint = element("span", { className: "hint" }, particulars(pupil));
  return element("li", {}, element("span", {}, element("bdi", {}, pupil.name), hint), level, remove);
}

function show() {
  byId("pupils").replaceChildren(...pupils.map(rowOf));
  byId("class-size").textContent = pupils.length ? counted(pupils.length, "pupil") : "";
  byId("class-set").hidden = !pupils.length;
  byId("class-entry").hidden = pupils.length > 0;
}

async function add(file) {
  const answer = await sendFile("read-class", file);
  byId("class-problem").replaceChildren(...paragraphs(answer.problems ?? []));
  if (answer.problems) return false;
  pupils.push(...answer.pupils);
  byId("class-names").value = "";
  show();
  byId("pupils").querySelector("select").focus();
  changed();
  return true;
}

const addTyped = () => add(new Blob([byId("class-names").value]));

/** Names that were typed but not yet used belong in the download too. False if they are unclear. */
export const takeTypedNames = async () => !byId("class-names").value.trim() || addTyped();

export function connectClass(then) {
  onChange = then;
  byId("class-use").addEventListener("click", addTyped);
  onFileChosen(byId("class-upload"), byId("class-file"), add);
  byId("class-add").addEventListener("click", () => {
    byId("class-entry").hidden = false;
    byId("class-names").focus();
  });
  byId("class-clear").addEventListener("click", () => {
    pupils.length = 0;
    show();
    byId("class-names").focus();
    changed();
  });
  show();
}
