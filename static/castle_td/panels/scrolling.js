/** On a narrow screen the panels lie below the field, which a finger pans rather than scrolls. */

export function offerScrolling() {
  const board = document.getElementById("castle");
  const flip = board.querySelector("[data-flip]");
  const isAtPanels = () => scrollY > board.querySelector(".battlefield").clientHeight / 2;
  flip.onclick = () => (isAtPanels() ? bringUp("field") : bringUp("tracks"));
  addEventListener("scroll", () => {
    flip.textContent = isAtPanels() ? "Field" : "More";
  });
  board.addEventListener("click", ({ target }) => {
    const id = target.closest("[data-leads-to]")?.dataset.leadsTo;
    if (id) bringUp(id);
  });
}

function bringUp(id) {
  if (id === "field") scrollTo(0, 0);
  else document.getElementById(id).closest(".panel").scrollIntoView();
}
