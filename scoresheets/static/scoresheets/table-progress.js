import { keepFresh } from "./live.js";

keepFresh(10);
