import { trackProgress } from "./client/progress";
import { connectProseButtons } from "./client/prose-buttons";

connectProseButtons();
trackProgress();
