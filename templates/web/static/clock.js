// The round's clock. The server says when it was started, so each screen counts for itself.

const TICK_MS = 200;
const LAST_SECONDS = 300;

function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function showTime(within = document) {
  for (const face of within.querySelectorAll(".clock-face")) {
    const { left, started, used } = face.dataset;
    const seconds = Math.ceil(Number(left) - (started ? Date.now() / 1000 - Number(started) : 0));
    const whole = Math.abs(seconds);
    const time = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
    write(face.firstElementChild, seconds > 0 ? time : "Time");
    let aside = seconds > 0 ? "" : `+${time}`;
    if (!started && Number(used)) aside += " paused";
    write(face.lastElementChild, aside);
    face.classList.toggle("is-late", seconds <= LAST_SECONDS);
    face.classList.toggle("is-up", seconds <= 0);
  }
}

showTime();
setInterval(showTime, TICK_MS);
