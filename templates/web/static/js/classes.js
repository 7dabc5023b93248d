// Named classes, kept in this browser. Each has a key of its own, so that two tabs cannot undo each other.
import { thisBrowser, thisTab } from "./storage.js";

const PREFIX = "class:";
const COLUMNS = {
  name: "Name",
  level: "Level",
  grade: "Grade level",
  text_size: "Text size",
  language: "Sheet language",
  version: "Version",
};

export const isClassKey = (key) => key?.startsWith(PREFIX);

export function allClasses() {
  const found = thisBrowser.keys().filter(isClassKey).map((key) => thisBrowser.get(key));
  return found.filter((kept) => kept?.pupils).sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

export function newClass() {
  const taken = allClasses().map(({ name }) => name);
  let number = 1;
  while (taken.includes(`Class ${number}`)) number += 1;
  return { key: PREFIX + crypto.randomUUID(), name: `Class ${number}`, pupils: [] };
}

/** A class with nobody in it is not kept. False if the browser refuses. */
export const keep = (kept) => thisBrowser.set(kept.key, kept.pupils.length ? kept : undefined);

export function remember(key) {
  thisTab.set("chosen-class", key);
  thisBrowser.set("chosen-class", key);
}

/** A new tab takes up the class that was last chosen in any. */
export const classCalled = (key = thisTab.get("chosen-class") ?? thisBrowser.get("chosen-class")) =>
  allClasses().find((kept) => kept.key === key) ?? newClass();

// The space keeps a spreadsheet from running a name as a formula.
const quoted = (value = "") => `"${String(value).replace(/^[=+\-@]/, " $&").replaceAll('"', '""')}"`;

export function asCsv({ pupils }) {
  const used = Object.keys(COLUMNS).filter((key) => pupils.some((pupil) => pupil[key]));
  const rows = [used.map((key) => COLUMNS[key]), ...pupils.map((pupil) => used.map((key) => pupil[key]))];
  return `\ufeff${rows.map((row) => row.map(quoted).join(",")).join("\r\n")}\r\n`;
}
