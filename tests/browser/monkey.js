/** Runs in the page before its own scripts, and reports each press, move and view to the monkey test. */

{
  let stage;
  let requests = 0;
  let pressed = null;
  let lastSingle = null;
  /** The presses whose moves are being sent. */
  const acting = [];
  /** Who last lifted the cover. */
  let holder = null;

  function notePress(event) {
    const place = event.key ?? `${event.clientX} ${event.clientY}`;
    // The gate distrusts a time that is seconds old, as one may be on a busy machine.
    const timely = performance.now() - event.timeStamp < 2000;
    const again = timely && pressed?.place === place && event.timeStamp - pressed.time < window.DOUBLE_MS;
    pressed = {
      place,
      time: event.timeStamp,
      device: event.pointerType ?? "keys",
      second: (again || !!event.repeat) && !event.target.closest("[data-repeatable]"),
      still:
        !!stage && requests === 0 && !stage.playing && stage.root.checkVisibility({ opacityProperty: true }),
      version: stage?.shown.version,
      offered: stage?.shown.legal_actions,
      sent: 0,
    };
    if (!pressed.second) lastSingle = pressed;
  }

  function noteView(table) {
    if (holder === null || !table?.view) return;
    const seat = table.seats[table.view_seat]?.name;
    if (seat !== holder) window.report({ leak: `${holder} has the screen, and it holds ${seat}'s view` });
  }

  // The monkey may hit Home, but stays at the table.
  navigation.addEventListener("navigate", (event) => event.preventDefault());
  addEventListener("pointerdown", notePress, true);
  addEventListener("keydown", notePress, true);
  addEventListener(
    "close",
    ({ target }) => {
      if (target.returnValue !== "lifted") return;
      holder = target.querySelector(".primary").textContent.replace("I am ", "");
      window.report({ lifted: holder });
    },
    true,
  );

  const realFetch = fetch;
  window.fetch = async (path, options) => {
    const moving = /\/(actions|undo)\?/.test(path);
    if (path.includes("/actions?")) {
      window.report({ move: JSON.parse(options.body), press: { ...acting[0] } });
      if (acting[0]) acting[0].sent++;
    }
    if (path.endsWith("/why") && holder !== null) {
      const { version, to_act, seats } = stage.shown;
      if (JSON.parse(options.body).version !== version || seats[to_act].name !== holder)
        window.report({ leak: `${holder} asked for another player's refusal` });
    }
    requests += moving;
    try {
      const response = await realFetch(path, options);
      noteView(await response.clone().json());
      return response;
    } finally {
      requests -= moving;
    }
  };

  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => this.onmessage && noteView(JSON.parse(data)));
    }
  };

  addEventListener("DOMContentLoaded", async () => {
    const { Stage } = await import("/static/table/stage.js");
    const { mount } = Stage.prototype;
    Stage.prototype.mount = function (loaded, moves) {
      stage = this;
      const watched = async (...actions) => {
        // A move made after a question is no longer inside the event of the press that answered it.
        const press = window.event?.type === "close" ? lastSingle : pressed;
        acting.push(press);
        const made = await moves.act(...actions);
        acting.splice(acting.lastIndexOf(press), 1);
        return made;
      };
      mount.call(this, loaded, { ...moves, act: watched });
    };
    const watch = () => {
      if (stage?.root.checkVisibility({ opacityProperty: true })) noteView(stage.shown);
      requestAnimationFrame(watch);
    };
    watch();
  });

  let seen = new Set();

  function controlsInSight() {
    const dialog = [...document.querySelectorAll("dialog:modal")].at(-1);
    const found = dialog
      ? dialog.querySelectorAll(dialog.matches(".cover") ? ".primary" : "button")
      : document.querySelectorAll(".stage :is(button, [tabindex], [role=button]), .bar [aria-label=Undo]");
    return [...found].flatMap((control) => {
      const box = control.getBoundingClientRect();
      const point = { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
      if (!box.width || point.y < 0 || point.y >= innerHeight || point.x < 0 || point.x >= innerWidth)
        return [];
      const live = control.ariaDisabled !== "true" && getComputedStyle(control).cursor === "pointer";
      const kind = `${control.getAttribute("class")} ${live}`;
      return { control, point, live, kind, name: `${kind} ${point.x} ${point.y}` };
    });
  }

  /**
   * Chooses a control by three numbers below 1. It favours those that have just appeared or look live, and picks a
   * kind first, so that a board's cells do not swamp the rest.
   */
  window.pickControl = ([mood, first, second]) => {
    const all = controlsInSight();
    const live = all.filter((each) => each.live);
    const fresh = live.filter(({ name }) => !seen.has(name));
    seen = new Set(all.map(({ name }) => name));
    const pool =
      [mood < 0.6 ? fresh : [], mood < 0.85 ? live : [], all].find((list) => list.length > 0) ?? [];
    const kinds = [...new Set(pool.map(({ kind }) => kind))];
    const alike = pool.filter(({ kind }) => kind === kinds[Math.floor(first * kinds.length)]);
    window.picked = alike[Math.floor(second * alike.length)];
    return window.picked?.point ?? null;
  };
}
