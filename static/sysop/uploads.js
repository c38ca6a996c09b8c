/** Stops a file or a text that the server would refuse for its size before it is sent. */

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

for (const field of document.querySelectorAll("[data-largest-typed-kb]")) {
  const weigh = () => {
    const asSent = field.value.replaceAll("\n", "\r\n");
    const size = Math.ceil(new Blob([asSent]).size / 1024);
    const most = Number(field.dataset.largestTypedKb);
    const advice = "Save it as a file, empty this box, and upload the file.";
    field.setCustomValidity(
      size > most ? `This text has ${size.toLocaleString("en")} KB, and the most is ${most}. ${advice}` : "",
    );
  };
  field.addEventListener("input", weigh);
  weigh();
}
