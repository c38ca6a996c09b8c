/** A `[data-copies]` button copies the field that it names, or else this page's address. */

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copies]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copies);
  const link = field?.value ?? location.href;
  field?.select();
  try {
    await navigator.clipboard.writeText(link);
    button.dataset.done = "copied";
    setTimeout(() => delete button.dataset.done, 2000);
  } catch {
    window.prompt("Copy this link:", link); // there is no clipboard without HTTPS
  }
});
