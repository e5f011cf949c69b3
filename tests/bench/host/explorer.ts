import type { HostRow } from "./host";

export const rows: HostRow[] = [];
