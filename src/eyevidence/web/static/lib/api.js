// Calls to the server. Patient data travels in bodies, never in an address.
import { loginForm } from "../login/credentials.js";
import { h } from "../login/dom.js";
import { isWorded, language, t } from "../login/language.js";

const RANKS = ["viewer", "reviewer", "admin"];

export const session = {};
export const may = (role) => RANKS.indexOf(session.user.role) >= RANKS.indexOf(role);

/** `detail` is the server's own sentence, which is in English. */
export class Refusal extends Error {
  constructor(code, detail) {
    super(t(isWorded(`error_${code}`) ? `error_${code}` : "error_other"));
    Object.assign(this, { code, detail });
  }
}

export function queryString(query = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  return given.length ? `?${new URLSearchParams(given)}` : "";
}

const address = (path, query) => `/api/${path}${queryString(query)}`;

export const get = (path, query) => call("GET", path, undefined, query);
export const post = (path, body, query) => call("POST", path, body, query);
export const view = (path, query, body) =>
  call(body ? "POST" : "GET", `views/${path}`, body, { ...query, lang: language });

export async function call(method, path, body, query) {
  const response = await answer(method, address(path, query), body);
  return response.status === 204 ? null : response.json();
}

/** Fetched first, so that a refusal is shown as one and is never saved as a file. */
export async function download(path, query) {
  const response = await answer("GET", address(path, query));
  const named = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition"));
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: named?.[1] ?? path.split("/").pop() }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** `fetch` cannot say how much has been sent. */
export async function upload(path, form, onprogress) {
  const request = new XMLHttpRequest();
  await new Promise((onloadend) => {
    Object.assign(request, { onloadend, responseType: "json" });
    request.upload.onprogress = onprogress;
    request.open("POST", address(path));
    request.setRequestHeader("X-CSRF-Token", session.csrf);
    request.send(form);
  });
  if (request.status === 401) return logInAgain().then(() => upload(path, form, onprogress));
  if (request.status >= 200 && request.status < 300) return request.response;
  throw new Refusal(request.status ? request.response?.code : "offline", request.response?.detail);
}

async function answer(method, url, body) {
  const headers = { "Content-Type": "application/json", "X-CSRF-Token": session.csrf };
  const sent = method === "GET" ? {} : { method, headers, body: body && JSON.stringify(body) };
  const response = await fetch(url, sent).catch(() => {
    throw new Refusal("offline");
  });
  if (response.status === 401) return logInAgain().then(() => answer(method, url, body));
  if (response.ok) return response;
  const { code, detail } = await response.json().catch(() => ({}));
  throw new Refusal(code, detail);
}

let loggingIn = null;

/** The screen is covered, and whatever was being typed is still there afterwards. */
function logInAgain() {
  if (!session.user) location.replace(`/login${location.hash}`);
  loggingIn ??= new Promise((resolve) => {
    const done = (fresh) => {
      Object.assign(session, fresh);
      loggingIn = null;
      cover.close();
      resolve();
    };
    const onclose = () => (loggingIn ? location.replace("/login") : cover.remove());
    const cover = h(
      "dialog.cover",
      { "aria-label": t("session_ended"), onclose },
      h(
        "div.stack",
        h("h2", t("session_ended")),
        loginForm(done, session.user?.name),
        h("a", { href: "/login" }, t("other_user")),
      ),
    );
    document.body.append(cover);
    if (session.user) cover.showModal();
  });
  return loggingIn;
}
