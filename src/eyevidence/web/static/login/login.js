import { loginForm } from "./credentials.js";
import { fill, h } from "./dom.js";
import { languageButton, t } from "./language.js";

function draw() {
  document.title = `${t("log_in")} · eyevidence`;
  fill(
    document.body,
    h(
      "main.card.stack",
      h(
        "div.spread",
        h("h1.brand", h("img", { src: "/static/login/icon.svg", alt: "" }), "eyevidence"),
        languageButton(draw),
      ),
      h("p.muted", t("tagline")),
      // A link to a case survives the login: the browser keeps its fragment.
      loginForm(() => location.replace(`/${location.hash}`)),
      h("p.small", t("research_use")),
    ),
  );
}

draw();
