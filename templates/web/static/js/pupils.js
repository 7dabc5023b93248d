// The class panel. Names never enter the address.
import { allClasses, asCsv, classCalled, isClassKey, keep, remember } from "./classes.js";
import { byId, capitalized, counted, element, onFileChosen } from "./dom.js";
import { paragraphs } from "./problems.js";
import { confirmReading, newcomers } from "./reading.js";
import { sendFile } from "./server.js";
import { thisTab } from "./storage.js";

const LEVELS = ["", "support", "core", "stretch"];
const NOT_KEPT = "This browser will not keep the class. Export it before you close the tab.";

const typed = byId("class-names");
const undoable = [];
let current = classCalled();
let adding = null;
let onChange;

export const pupils = () => current.pupils;

const complain = (problems) => byId("class-problem").replaceChildren(...paragraphs(problems));

function save() {
  remember(current.key);
  byId("class-unkept").textContent = keep(current) ? "" : NOT_KEPT;
}

/** `deed` says what happened, beside the button that undoes it. */
function change(deed, newPupils) {
  undoable.push({ deed, before: structuredClone(current) });
  current.pupils = newPupils;
  save();
  show();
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
    save();
    onChange();
  });
  const remove = element("button", { type: "button", className: "quiet", ariaLabel: `Remove ${pupil.name}` }, "×");
  remove.addEventListener("click", ({ detail }) => {
    // The second click of a double one would land on the next pupil.
    if (detail > 1) return;
    change(`Removed ${pupil.name}.`, current.pupils.toSpliced(index, 1));
    const buttons = byId("pupils").querySelectorAll("button");
    (buttons[index] ?? buttons[index - 1] ?? typed).focus();
  });
  const hint = element("span", { className: "hint" }, particulars(pupil));
  return element("li", {}, element("span", {}, element("bdi", {}, pupil.name), hint), level, remove);
}

function showMenu() {
  const classes = allClasses();
  const options = classes.map(({ key, name }) => element("option", { value: key }, name));
  byId("class-menu").replaceChildren(...options, element("option", { value: "" }, "No class, or a new one"));
  byId("class-menu").value = current.pupils.length ? current.key : "";
  byId("class-choice").hidden = !classes.length;
  const size = current.pupils.length;
  byId("class-size").textContent = size ? `${current.name}, ${counted(size, "pupil")}` : "";
}

function show() {
  showMenu();
  byId("class-name").value = current.name;
  byId("pupils").replaceChildren(...current.pupils.map(rowOf));
  byId("class-set").hidden = !current.pupils.length;
  byId("class-entry").hidden = current.pupils.length > 0 && !typed.value;
  byId("class-undoing").hidden = !undoable.length;
  byId("class-deed").textContent = undoable.at(-1)?.deed ?? "";
}

function setTyped(text) {
  typed.value = text;
  thisTab.set("typed-names", text);
}

async function read(file, isTyped) {
  const reading = await sendFile("read-class", file);
  const isPlain = reading.columns?.length === 1 && !reading.cautions.length;
  const problems = reading.problems ?? (isPlain ? reading.faults : []);
  complain(problems);
  if (problems.length) return false;
  const present = current.pupils;
  const repeats = newcomers(reading.pupils, present).length < reading.pupils.length;
  const mustAsk = !isPlain || !isTyped || repeats;
  const taken = mustAsk ? await confirmReading(file, reading, present.length ? current.name : "") : reading;
  if (!taken) return false;
  if (isTyped) setTyped("");
  const added = newcomers(taken.pupils, present);
  if (taken.how === "replace") change(`Replaced ${current.name}.`, taken.pupils);
  else change(`Added ${counted(added.length, "pupil")}.`, [...present, ...added]);
  byId("pupils").querySelector("select").focus();
  return true;
}

/** A second press joins the first. */
const add = (file, isTyped) => (adding ??= read(file, isTyped).finally(() => (adding = null)));

/** Names that were typed but not yet used belong in the download too. False if they are unclear. */
export const takeTypedNames = async () => !typed.value.trim() || add(new Blob([typed.value]), true);

function takeUp(chosen) {
  current = chosen;
  complain([]);
  show();
  onChange();
}

function exportClass() {
  const href = URL.createObjectURL(new Blob([asCsv(current)], { type: "text/csv" }));
  element("a", { href, download: `${current.name}.csv` }).click();
  URL.revokeObjectURL(href);
}

export function connectClass(then) {
  onChange = then;
  typed.value = thisTab.get("typed-names", "");
  if (typed.value) byId("class").open = true;
  typed.addEventListener("input", () => {
    thisTab.set("typed-names", typed.value);
    complain([]);
  });
  byId("class-use").addEventListener("click", takeTypedNames);
  onFileChosen(byId("class-upload"), byId("class-file"), (file) => add(file, false));
  byId("class-add").addEventListener("click", () => {
    byId("class-entry").hidden = false;
    typed.focus();
  });
  byId("class-menu").addEventListener("change", ({ target }) => {
    remember(target.value);
    takeUp(classCalled(target.value));
  });
  byId("class-name").addEventListener("input", ({ target }) => {
    current.name = target.value.trim() || current.name;
    save();
    showMenu();
  });
  byId("class-export").addEventListener("click", exportClass);
  byId("class-clear").addEventListener("click", () => {
    change(`Deleted ${current.name}.`, []);
    current = classCalled("");
    byId("class-undo").focus();
  });
  byId("class-undo").addEventListener("click", () => {
    current = undoable.pop().before;
    save();
    takeUp(current);
  });
  addEventListener("storage", ({ key }) => {
    if (key === current.key) takeUp(classCalled(key));
    else if (isClassKey(key)) showMenu();
  });
  remember(current.key);
  show();
}
