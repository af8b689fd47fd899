// A large backup takes a while, and one over the limit would end in a broken connection instead of a page.

document.addEventListener("change", ({ target }) => {
  if (!target.dataset.limit) return;
  target.setCustomValidity(target.files[0]?.size > Number(target.dataset.limit) ? target.dataset.tooLarge : "");
  target.reportValidity();
});

const working = document.getElementById("working");

addEventListener("submit", (event) => {
  if (event.defaultPrevented || !event.target.matches("[data-takes-long]")) return;
  if (!working.hidden) event.preventDefault();
  working.hidden = false;
  working.scrollIntoView({ block: "nearest" });
});

addEventListener("pageshow", () => (working.hidden = true));
