// Small comforts on every page. No rule of Skat lives in a script.
import { moveOn } from "./typing.js";

document.addEventListener("click", (event) => {
  const question = event.target.closest("[data-confirm]")?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

// A double click must not create two tournaments.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  if (event.timeStamp - form.dataset.sentAt < 2000) event.preventDefault();
  else form.dataset.sentAt = event.timeStamp;
});

// A preset fills in a field, unless the user has typed there.
document.addEventListener("input", ({ target }) => {
  target.dataset.typed = "yes";
  const field = target.form?.elements[target.dataset.fills];
  if (field && !field.dataset.typed) field.value = target.dataset.with;
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("[data-enter-moves-on] input")) return;
  event.preventDefault();
  moveOn(event.target, 1) || event.target.form.querySelector("button.primary").focus();
});

// Opening a fold that asks for a reason puts the cursor there; closing it gives the cursor back.
document.addEventListener(
  "toggle",
  ({ target }) => {
    const reason = target.querySelector("[name=reason]");
    if (reason) (target.open ? reason : target.querySelector("summary")).focus();
  },
  { capture: true },
);

(document.querySelector("[aria-invalid]") ?? document.querySelector("[data-starts-focused] input.figure"))?.focus();
