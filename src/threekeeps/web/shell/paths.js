/**
 * Every link, asset address and navigation. A page is named by its path on a server, such as "/t/ID?step=2". A static
 * host has no such file, and may keep the site in any folder, so there the same page is at "./?page=t/ID&step=2".
 */

const ASSETS = new URL("../", import.meta.url);
const ROOT = new URL("../", ASSETS);

/** False on the static site, where the tables run in this browser and no other device can reach them. */
export const hasServer = !globalThis.document?.documentElement.hasAttribute("data-standalone");

/**
 * A page's address, for an `href`.
 * @param {string} path
 */
export function link(path) {
  if (hasServer) return path;
  const { pathname, search, hash } = new URL(path, ROOT);
  const query = [pathname !== "/" && `page=${pathname.slice(1)}`, search.slice(1)].filter(Boolean).join("&");
  return `${ROOT.pathname}${query && `?${query}`}${hash}`;
}

/**
 * A page's whole address, to be passed on.
 * @param {string} path
 */
export const fullLink = (path) => new URL(link(path), ROOT).href;

/**
 * The address of one of the client's own files.
 * @param {string} file Such as "games/dawn/screen.css".
 */
export const asset = (file) => new URL(file, ASSETS).pathname;

/** The path of the page that is open, without its query. Both forms of address are understood everywhere. */
export function currentPath() {
  const named = new URLSearchParams(location.search).get("page");
  const path = named ?? location.pathname.slice(ROOT.pathname.length).replace(/index\.html$/, "");
  return `/${path.replace(/\/$/, "")}`;
}

/** @param {string} path */
export const go = (path) => location.assign(link(path));

/**
 * Goes to a page that takes this one's place in the browser's history.
 * @param {string} path
 */
export const redirect = (path) => location.replace(link(path));

/**
 * Changes the address shown, and loads nothing.
 * @param {string} path
 */
export const showAddress = (path) => history.replaceState(null, "", link(path));
