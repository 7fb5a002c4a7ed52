/** @type {import("next").NextConfig} */
const config = {
  agentRules: false,
  poweredByHeader: false,
  serverExternalPackages: ["better-sqlite3", "@prisma/adapter-better-sqlite3"],
  turbopack: { root: import.meta.dirname },
  // `npm test` checks types. Doing it again here would slow every first start.
  typescript: { ignoreBuildErrors: true },
};

export default config;
