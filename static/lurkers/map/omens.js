/** The Lurkers' signs on the map, as far as the player knows them. Their ships are sightings like any others. */

export const BLOWS = { fear: "fear", "mass-drivers": "bombarded", attack: "attacked", kill: "wiped out" };

/** @returns {{kind: "circle" | "strike" | "flag", x: number, y: number, label: string, radius?: number}[]} */
export function omensOf({ tidings, chart, turn }) {
  if (!tidings) return [];
  const { cause, offer, terms, strikes } = tidings;
  const on = (planet, kind, label) => ({ x: chart[planet].x, y: chart[planet].y, kind, label });
  const weight = ({ blow }) => Object.keys(BLOWS).indexOf(blow);
  const worstLast = strikes.toSorted((one, other) => one.turn - other.turn || weight(one) - weight(other));
  const latest = new Map(worstLast.map((strike) => [strike.planet, strike]));
  const when = (strike) => (strike.turn < turn ? ` in turn ${strike.turn}` : "");
  const station = cause?.station;
  return [
    station && { ...station.at, kind: "circle", radius: station.radius, label: "Defence station" },
    offer && on(offer.planet, "flag", `Offer, until turn ${offer.due}`),
    terms && on(terms.planet, "flag", `Deliver by turn ${terms.due}`),
    terms?.errand && on(terms.errand.planet, "flag", `Take by turn ${terms.errand.due}`),
    ...[...latest.values()].map((strike) => on(strike.planet, "strike", BLOWS[strike.blow] + when(strike))),
  ].filter(Boolean);
}
