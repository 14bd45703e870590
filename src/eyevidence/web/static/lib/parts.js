// Small pieces that many screens share.
import { fill, h } from "../login/dom.js";
import { language, t } from "../login/language.js";
import { Refusal } from "./api.js";

export const EYES = ["OD", "OS"];
export const eyeName = (eye) => t(`eye_${eye}`);
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

// Each has a shape and a word as well as a colour.
const BADGES = {
  emergency: ["alert", "‼"],
  urgent: ["bad", "▲"],
  soon: ["caution", "◆"],
  routine: ["neutral", "○"],
  open: ["info", "…"],
  signed: ["good", "✓"],
  rejected: ["bad", "✕"],
};

export function badge(key) {
  const [tone, shape] = BADGES[key];
  return h(`span.badge.${tone}`, h("span", { "aria-hidden": "true" }, shape), t(key));
}

/** In the reader's time zone, and in the order that dates have everywhere else. */
export function clock(time) {
  const text = new Date(time).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });
  return h("time", { datetime: time }, text);
}

/** The readers' problems and the literature are worded in English alone. */
export const english = (text) => h("span", { lang: "en" }, text);

/** An error may bring a `notice` of its own. */
export function failure(error) {
  if (error.notice) return error.notice;
  if (!(error instanceof Refusal)) reportError(error);
  const { message, detail } = error instanceof Refusal ? error : new Refusal();
  const sentence = detail && english(detail[0].toUpperCase() + detail.slice(1));
  return h("p.notice.bad", h("strong", message), language === "en" && " ", sentence);
}

export function announce(text) {
  fill(document.querySelector("#announcer"), text);
}

export function table(label, header, rows) {
  const cell = (content) => h("td", content);
  return h(
    "div.scroll",
    { role: "region", "aria-label": label, tabindex: 0 },
    h(
      "table.list",
      h(
        "thead",
        h(
          "tr",
          header.map((title) => h("th", { scope: "col" }, title)),
        ),
      ),
      h(
        "tbody",
        rows.map((row) => (row instanceof Node ? row : h("tr", row.map(cell)))),
      ),
    ),
  );
}

/** Both buttons stay focusable at the ends, so that the keyboard keeps its place. */
export function pager(turnTo) {
  let page;
  const turn = (step) => (event) => {
    if (event.target.ariaDisabled !== "true") turnTo(page.offset + step * page.limit);
  };
  const back = h("button", { type: "button", onclick: turn(-1) }, t("previous"));
  const forth = h("button", { type: "button", onclick: turn(1) }, t("next"));
  const place = h("span.muted", { role: "status" });
  return Object.assign(h("div.spread", place, h("div.row", back, forth)), {
    show(shown) {
      const { offset, count, total } = (page = shown);
      back.ariaDisabled = String(offset === 0);
      forth.ariaDisabled = String(offset + count >= total);
      back.parentNode.hidden = offset === 0 && count >= total;
      const range = { first: offset + 1, last: offset + count, total: total.toLocaleString("en") };
      fill(place, count ? t("page_of", range) : t("nothing_found"));
    },
  });
}

/** Runs `work` for the newest arguments only: one request at a time, and none of them stale. */
export function latest(work, show, fail) {
  let waiting = null;
  let isBusy = false;
  return async (...wanted) => {
    waiting = wanted;
    if (isBusy) return;
    isBusy = true;
    while (waiting) {
      const asked = waiting;
      waiting = null;
      await work(...asked)
        .then((answer) => show(answer, ...asked))
        .catch(fail);
    }
    isBusy = false;
  };
}
