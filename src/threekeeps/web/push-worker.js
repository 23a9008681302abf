/** The part of the service worker that shows a push, and opens its table. */

{
  /** @type {any} The page's types do not describe a service worker. */
  const worker = self;

  /** @param {string} table */
  const addressOf = (table) => new URL(`t/${table}`, worker.registration.scope).href;

  /** @param {string} table */
  const pagesAt = async (table) => {
    /** @type {{url: string, focused: boolean, focus: () => unknown}[]} */
    const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    return pages.filter((page) => page.url.startsWith(addressOf(table)));
  };

  /** @param {{table: string, title: string, text: string}} message */
  const show = async ({ table, title, text }) => {
    // Browsers end a subscription whose pushes show nothing, so for someone at the table it is shown and closed.
    const looking = (await pagesAt(table)).some((page) => page.focused);
    const icon = new URL("static/icon-192.png", worker.registration.scope).href;
    const options = { body: text, tag: table, icon, silent: looking, renotify: !looking };
    await worker.registration.showNotification(title, options);
    if (looking)
      for (const shown of await worker.registration.getNotifications({ tag: table })) shown.close();
  };

  /** @param {Notification} notification */
  const openTable = async (notification) => {
    notification.close();
    const [page] = await pagesAt(notification.tag);
    await (page ? page.focus() : worker.clients.openWindow(addressOf(notification.tag)));
  };

  worker.addEventListener("push", (/** @type {any} */ event) => event.waitUntil(show(event.data.json())));
  worker.addEventListener("notificationclick", (/** @type {any} */ event) =>
    event.waitUntil(openTable(event.notification)),
  );
}
