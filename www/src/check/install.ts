/** How a visitor gets the command line, and starts it. The names are the release workflow's. */

export type Install = {
  /** The visitor's system, where we have a download for it. */
  system?: "Windows" | "macOS" | "Linux";
  /** That download, or else the list of them all. A local build has neither. */
  link?: string;
  /** What to type before `check FILE`. */
  command: string;
};

export function installFor(repository: string | undefined, userAgent: string): Install {
  if (!repository) return { command: "cargo run --release --" };
  const latest = `${repository}/releases/latest`;
  if (/Android|iPhone|iPad/.test(userAgent)) return { link: latest, command: "guseul" };
  if (/Windows/.test(userAgent)) {
    // PowerShell runs nothing from the current folder without its path.
    const link = `${latest}/download/guseul-windows.zip`;
    return { system: "Windows", link, command: ".\\guseul.exe" };
  }
  const isMac = /Macintosh/.test(userAgent);
  const name = isMac ? "macos" : `linux-${/aarch64/.test(userAgent) ? "aarch64" : "x86_64"}`;
  const link = `${latest}/download/guseul-${name}.tar.gz`;
  // macOS refuses to start an unsigned program that a browser fetched, but not one that curl did.
  return {
    system: isMac ? "macOS" : "Linux",
    link,
    command: `curl -fL ${link} | tar xz\n./guseul`,
  };
}
