// Each list of the new-game form has a line that describes what is chosen.
for (const list of document.querySelectorAll("select[aria-describedby]")) {
  const describe = () => {
    document.getElementById(list.getAttribute("aria-describedby")).textContent =
      list.selectedOptions[0].dataset.note;
  };
  list.addEventListener("change", describe);
  describe();
}
