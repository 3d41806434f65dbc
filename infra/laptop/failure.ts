import { getSystemErrorMessage } from "node:util";

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: "does not exist",
  ENOTDIR: "does not exist",
  EISDIR: "is a folder, not a file",
  EACCES: "may not be opened by this user",
  EPERM: "may not be opened by this user",
  ENOSPC: "could not be written, because the disk is full",
};

const DAMAGED = "The table's file in the data folder is damaged. Restore a backup.";

/** SQLITE_CORRUPT, SQLITE_FULL and SQLITE_NOTADB. */
const SQLITE_PROBLEMS: Record<number, string> = {
  11: DAMAGED,
  13: "The disk that Earmark uses is full. Free some space.",
  26: DAMAGED,
};

const NO_RUNTIME =
  `This copy of Earmark has no ONNX Runtime for ${process.platform}/${process.arch}, so it cannot score recordings. ` +
  "Install it from its git address, or pack it on this kind of computer. Intel Macs are not supported.";

/** What to tell a person about a fault that Earmark foresaw: a named error, or a file that would not open. */
export function explain(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const { code = "", errno = 0, syscall, path = "A path that you gave" } = error as NodeJS.ErrnoException;
  if (Object.hasOwn(FILE_PROBLEMS, code)) return `${path} ${FILE_PROBLEMS[code]}.`;
  if (errno < 0 && ("path" in error || syscall === "write"))
    return `${path} cannot be used: ${getSystemErrorMessage(errno)}.`;
  const errcode = Number(Reflect.get(error, "errcode"));
  if (errcode in SQLITE_PROBLEMS) return SQLITE_PROBLEMS[errcode];
  if (code === "MODULE_NOT_FOUND" && error.message.includes("onnxruntime_binding")) return NO_RUNTIME;
  const isBuiltIn = error.name in globalThis;
  return isBuiltIn ? undefined : error.message;
}

/** The one place where an error ends a command: exit code 1 with its message, or 70 with the stack for a bug. */
export function reportFailure(error: unknown): void {
  // A reader such as `head` has all that it wants.
  if ((error as NodeJS.ErrnoException | undefined)?.code === "EPIPE") return;
  const message = explain(error);
  console.error(message === undefined ? error : `earmark: ${message}`);
  process.exitCode = message === undefined ? 70 : 1;
}
