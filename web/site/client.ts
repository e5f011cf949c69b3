import { connectProseButtons } from "./client/prose-buttons";

connectProseButtons();
