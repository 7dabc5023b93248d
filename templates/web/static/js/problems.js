import { element } from "./dom.js";

export const paragraphs = (problems, className = "") =>
  problems.map(({ text }) => element("p", { className }, text));

function placeFor(form, field) {
  const places = [...form.querySelectorAll("[data-problem]")];
  const named = (name) =>
    places.find((place) => place.dataset.problem.split(" ").includes(name) && !place.closest("[hidden]"));
  return named(field) ?? named("*");
}

export function clearProblemsOf(field) {
  field.ariaInvalid = null;
  document.getElementById(`${field.id}-problem`)?.replaceChildren();
}

/** Puts each problem under its field, and clears those shown before. */
export function showProblems(form, problems) {
  for (const place of form.querySelectorAll("[data-problem]")) {
    const own = problems.filter(({ field }) => placeFor(form, field) === place);
    place.replaceChildren(...paragraphs(own));
    const control = place.id && form.querySelector(`[aria-describedby~="${place.id}"]`);
    if (control) control.ariaInvalid = own.length ? "true" : null;
    if (own.length) place.closest("details")?.setAttribute("open", "");
  }
}
