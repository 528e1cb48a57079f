/** In www/public. `npm run pictures` remakes it. */
export const LINK_PICTURE = { file: "link-preview.png", width: 1200, height: 630 };

/**
 * Names the picture that chat apps and blogs show for a link. Many take only a full address, which
 * the page cannot know, since they run no script. Without `page` it is relative.
 * @param {string | undefined} page the address at which the site will be published
 * @returns {import("vite").Plugin}
 */
export function linkPreview(page) {
  const { file, width, height } = LINK_PICTURE;
  // No `og:url`: an app would link to it, and drop the fragment that holds the step.
  const tags = {
    "og:image": `${page ? page.replace(/\/+$/, "") : "."}/${file}`,
    "og:image:width": String(width),
    "og:image:height": String(height),
  };
  return {
    name: "link-preview",
    transformIndexHtml: () =>
      Object.entries(tags).map(([property, content]) => ({
        tag: "meta",
        attrs: { property, content },
        injectTo: "head",
      })),
  };
}
