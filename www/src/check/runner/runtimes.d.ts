/** Written by www/scripts/runtimes.ts. */
declare module "virtual:runtimes" {
  type RuntimeFile = import("./protocol.ts").RuntimeFile;
  const manifest: Record<import("./protocol.ts").RuntimeName, RuntimeFile[]>;
  export default manifest;
}
