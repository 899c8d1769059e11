// Tells the owner of an old browser what to do. It is written in ES5, which all of them can read.
(function () {
  if (typeof HTMLDialogElement === "function" && "at" in Array.prototype) return;
  var script = /** @type {HTMLScriptElement} */ (document.querySelector("script[defer]"));
  var language = /^(bn|hi|ne)\b/.exec(navigator.language);
  var request = new XMLHttpRequest();
  request.open(
    "GET",
    script.src.replace(/web\/[^/]*$/, "words/" + (language ? language[1] : "en") + ".json")
  );
  request.onload = function () {
    var text = JSON.parse(request.responseText).text;
    var panel = document.createElement("main");
    panel.className = "panel too-old";
    panel.appendChild(document.createElement("h1")).textContent = text.old;
    panel.appendChild(document.createElement("p")).textContent = text.old_text;
    /** @type {HTMLElement} */ (document.getElementById("entrance")).style.display = "none";
    document.body.appendChild(panel);
  };
  request.send();
})();
