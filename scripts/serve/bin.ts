#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { serveOptions, serveSite } from "./command";

// This is bundled into dist/esm/.
await serveSite(fileURLToPath(new URL("../site", import.meta.url)), serveOptions());
