import { followData } from "./client/heading";
import { trackProgress } from "./client/progress";
import { connectProseButtons } from "./client/prose-buttons";

connectProseButtons();
trackProgress();
followData();
