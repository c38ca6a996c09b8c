/** Brings a picture up to date with one event. It may have missed earlier ones, so anybody may be absent. */

const PATCHES = {
  phase: (picture, { turn, phase }) => Object.assign(picture, { turn, phase }),
  moved: (picture, { who, path, moves }) => change(picture, who, { room: path.at(-1), moves }),
  grabbed: (picture, { who, weapon }) => change(picture, who, { weapon }),
  dropped: disarm,
  lost: disarm,
  traded(picture, { who, partner, gave, took }) {
    change(picture, who, { weapon: took });
    change(picture, partner, { weapon: gave });
  },
  fire(picture, { room, burning }) {
    picture.fires = burning ? [...picture.fires, room] : picture.fires.filter((each) => each !== room);
  },
  revealed({ weapons, deck }, { weapon, effect }) {
    weapons[weapon].effect = effect;
    deck[effect] -= 1;
  },
  killed({ people, spiders }, { who }) {
    delete people[who];
    delete spiders[who];
  },
  grew: become,
  shrank: become,
  spawned({ spiders }, { kind, rooms }) {
    for (const [who, room] of Object.entries(rooms)) spiders[who] = { kind, room, moves: 0 };
  },
};

export function patch(picture, events) {
  for (const event of events) PATCHES[event.type]?.(picture, event);
}

function change({ people, spiders }, who, fields) {
  Object.assign(people[who] ?? spiders[who] ?? {}, fields);
}

function disarm(picture, { who }) {
  change(picture, who, { weapon: null });
}

function become(picture, { who, kind }) {
  change(picture, who, { kind });
}
