// The login form, for the login page and for a session that ends in the middle of work.
import { fill, h } from "./dom.js";
import { learn, t } from "./language.js";
import words from "./words.js";

learn(words);

const REFUSALS = { 400: "wrong_login", 401: "wrong_login", 429: "error_throttled" };

/** With `name`, only that user can log in. */
export function loginForm(onLoggedIn, name) {
  const alert = h("div", { role: "alert" });
  const user = h("input", {
    name: "name",
    value: name,
    readonly: Boolean(name),
    required: true,
    autofocus: !name,
    autocomplete: "username",
    autocapitalize: "none",
    spellcheck: "false",
  });
  const password = h("input", {
    name: "password",
    type: "password",
    required: true,
    autofocus: Boolean(name),
    autocomplete: "current-password",
  });

  async function onsubmit(event) {
    event.preventDefault();
    fill(alert);
    const response = await fetch("/api/login", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ name: user.value.trim(), password: password.value }),
    }).catch(() => null);
    if (response?.ok) return onLoggedIn(await response.json());
    const why = response ? (REFUSALS[response.status] ?? "error_other") : "error_offline";
    fill(alert, h("p.notice.bad", t(why)));
    password.select();
  }

  return h(
    "form.stack",
    { method: "post", onsubmit },
    h("label.field", h("span", t("user_name")), user),
    h("label.field", h("span", t("password")), password),
    alert,
    h("button.primary", t("log_in")),
  );
}
