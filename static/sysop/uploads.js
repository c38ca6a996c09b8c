/** Stops a file that the server would refuse for its size before it is sent. */

for (const field of document.querySelectorAll("[data-largest-kb]")) {
  field.addEventListener("change", () => {
    const size = Math.ceil((field.files[0]?.size ?? 0) / 1024);
    const most = Number(field.dataset.largestKb);
    field.setCustomValidity(
      size > most ? `That file has ${size.toLocaleString("en")} KB, and the most is ${most}.` : "",
    );
    field.reportValidity();
  });
}
