// The workstation's shell: the bar, and the screen that the address's fragment names.
import { casePage } from "./case/page.js";
import { get, may, session } from "./lib/api.js";
import { forgetDrafts } from "./lib/forms.js";
import { failure } from "./lib/parts.js";
import { fill, focus, h } from "./login/dom.js";
import { languageButton, learn, t } from "./login/language.js";
import { account } from "./screens/account.js";
import { audit } from "./screens/audit.js";
import { newPatient } from "./screens/upload.js";
import { research } from "./screens/research.js";
import { users } from "./screens/users.js";
import { worklist } from "./screens/worklist.js";
import caseWords from "./words/case.js";
import commonWords from "./words/common.js";
import reviewWords from "./words/review.js";
import screenWords from "./words/screens.js";

// The least role that may see each, and whether the bar lists it.
const SCREENS = {
  worklist: [worklist, "viewer", true],
  new: [newPatient, "reviewer", true],
  research: [research, "viewer", true],
  users: [users, "admin", true],
  audit: [audit, "admin", true],
  account: [account, "viewer", false],
  case: [casePage, "viewer", false],
};

const [bar, main] = [h("header.bar"), h("main")];
let drawn = 0;

async function draw() {
  const [path, query] = location.hash.replace(/^#\/?/, "").split("?");
  const [asked, ...parts] = path.split("/");
  const name = Object.hasOwn(SCREENS, asked) && may(SCREENS[asked][1]) ? asked : "worklist";
  const turn = ++drawn;
  document.body.classList.add("loading");
  const screen = await SCREENS[name][0]({
    parts,
    params: new URLSearchParams(query),
    redraw: draw,
  }).catch((error) => h("div.page.stack", h("h1", t("cannot_open")), failure(error)));
  if (turn !== drawn) return false;
  document.body.classList.remove("loading");
  // A browser keeps titles in its history, so they never name the patient.
  document.title = `${t(`screen_${name}`)} · eyevidence`;
  drawBar(name);
  fill(main, screen);
  return true;
}

function drawBar(current) {
  const link = (name, text) =>
    h("a", { href: `#/${name}`, "aria-current": name === current && "page" }, text);
  const listed = Object.entries(SCREENS).filter(([, [, role, isListed]]) => isListed && may(role));
  const skip = () => focus(main.querySelector("[data-start]") ?? main.querySelector("h1"));
  fill(
    bar,
    h("button.skip", { type: "button", onclick: skip }, t("skip")),
    h("span.brand", h("img", { src: "/static/login/icon.svg", alt: "" }), "eyevidence"),
    h(
      "nav.tabs",
      { "aria-label": t("main_menu") },
      listed.map(([name]) => link(name, t(`screen_${name}`))),
    ),
    h(
      "div.row",
      h("div.tabs", link("account", session.user.name)),
      languageButton(draw),
      h("button.quiet", { type: "button", onclick: logOut }, t("log_out")),
    ),
  );
}

async function logOut() {
  // Plain `fetch`: a session that has already ended is no reason to ask for the password.
  const headers = { "X-CSRF-Token": session.csrf };
  await fetch("/api/logout", { method: "POST", headers }).then(
    () => {
      forgetDrafts();
      location.replace("/login");
    },
    () => main.prepend(h("p.notice.bad", { role: "alert" }, t("error_offline"))),
  );
}

addEventListener("hashchange", async () => {
  // A dialog belongs to the patient behind it.
  for (const open of document.querySelectorAll("dialog:not(.cover)")) open.close();
  const wasInTabs = document.activeElement.closest(".banner nav");
  if (!(await draw())) return;
  scrollTo(0, 0);
  focus(main.querySelector(wasInTabs ? ".banner [aria-current]" : "h1"), { preventScroll: true });
});

// A file dropped beside its target would replace the page.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());

learn(commonWords, screenWords, caseWords, reviewWords);
Object.assign(session, await get("session"));
fill(document.body, bar, main, h("div.unseen", { id: "announcer", role: "status" }));
await draw();
