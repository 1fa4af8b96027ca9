export { downloadBackup, followSolve } from "../ui/health.js";
