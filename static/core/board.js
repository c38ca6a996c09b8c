import { watchFields } from "./fields.js";
import { listenForKeys } from "./hotkeys.js";
import { watchSwaps } from "./swaps.js";

watchSwaps();
listenForKeys();
watchFields();
