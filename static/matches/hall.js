// Each list of the new-game form has a line that describes what is chosen.
for (const list of document.querySelectorAll("select[aria-describedby]")) {
  const describe = () => {
    document.getElementById(list.getAttribute("aria-describedby")).textContent =
      list.selectedOptions[0].dataset.note;
  };
  list.addEventListener("change", describe);
  describe();
}

// Fine tuning offers only the settings that matter with what is chosen above, and shows their usual values.
const tuning = document.querySelector("details[data-follows]");
if (tuning) {
  const lists = tuning.dataset.follows.split(" ").map((name) => document.getElementById(`choose-${name}`));
  const offer = () => {
    const chosen = lists.map((list) => list.value).join("/");
    for (const field of tuning.querySelectorAll("[data-usual]")) {
      const usual = JSON.parse(field.dataset.usual)[chosen];
      const control = field.querySelector("input, select");
      field.hidden = control.disabled = usual === undefined;
      if (control.options) control.options[0].textContent = `As usual: ${usual}`;
      else control.placeholder = usual;
    }
    for (const part of [...tuning.querySelectorAll("fieldset"), tuning]) {
      part.hidden = !part.querySelector("[data-usual]:not([hidden])");
    }
  };
  for (const list of lists) list.addEventListener("change", offer);
  offer();
}
