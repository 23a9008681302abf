/** Runs before the modules, in old syntax, so that a browser which cannot run them can still say so. */

{
  const reveal = (/** @type {string} */ id) => {
    for (const part of document.querySelectorAll(`#${id}`)) part.removeAttribute("hidden");
  };
  const modern =
    "showPopover" in HTMLElement.prototype &&
    "toSpliced" in Array.prototype &&
    CSS.supports("selector(&)") &&
    CSS.supports("selector(:has(a))");
  if (modern) setTimeout(() => reveal("slow-load"), 12000);
  else {
    reveal("old-browser");
    document.body.className = "unsupported";
  }
}
